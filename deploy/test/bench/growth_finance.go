package main

import "fmt"

const thisMonday = "date_trunc('week', now() AT TIME ZONE 'Asia/Seoul')::date"

// fillBooks gives each order its entry, and each store a year of statements and payouts. Every tenth store has a bill.
func (m *grownMarket) fillBooks() {
	db, order := m.main, m.orderColumns("n")
	db.withoutIndexes("journal", func() {
		db.copyRow("journal", "order_id", m.done.ID, m.orders, with(order, changes{"reference": order["payment_id"]}))
	})
	db.withoutIndexes("statement_lines", func() {
		db.exec(`INSERT INTO statement_lines
			SELECT reference, number, store_id, booked_at, least(date_trunc('week', booked_at)::date, ` + thisMonday + ` - 14) FROM journal WHERE reference LIKE 'COPY%'`)
	})
	db.statement(`
		BEGIN; SET LOCAL session_replication_role = replica;
		INSERT INTO store_accounts SELECT ` + storeIDs.sql("n") + `, CASE WHEN n %% 10 = 0 THEN -1 ELSE 0 END, ` + thisMonday + ` - 14, NULL FROM %[1]s;
		INSERT INTO statements SELECT store_id, last_week - 7 * ago, now(), 0, 0, 0, 0, 0, 0, 0, 0, 0 FROM generate_series(0, 50) ago, store_accounts;
		INSERT INTO payouts SELECT store_id, week, 0, 0, 'netted', '', false, NULL, 0, NULL, 0 FROM statements;
		COMMIT`)(m.stores)
}

// lastStatement is the id of the newest that fillBooks has made.
func (m *grownMarket) lastStatement(storeID string) (id string) {
	check(m.main.db.QueryRow(m.ctx, "SELECT store_id || '-' || last_week + 7 FROM store_accounts WHERE store_id = $1", storeID).Scan(&id))
	return id
}

// financeBacklogs meet a PortOne that knows none of these stores, so a payout is held and a transfer is missing.
func (m *grownMarket) financeBacklogs() []dueWork {
	db, many, few := m.main, m.stores/4, m.stores/40
	lastPayouts := func(set string) func(int) {
		return db.statement("UPDATE payouts SET amount = 1, due_at = now(), turns = 16, " + set + " FROM %[1]s " +
			"WHERE store_id = " + storeIDs.sql("n") + " AND week = " + thisMonday + " - 14")
	}
	return []dueWork{
		{"issue statements", db, many, db.statement(
			"UPDATE statement_lines SET week = NULL, due_at = " + thisMonday + " - 3 FROM %[1]s WHERE reference = 'COPY' || (n + " + fmt.Sprint(m.firstLive) + ")"),
			"statement_lines WHERE week IS NULL AND due_at < " + thisMonday + " - 1"},
		{"send payouts", db, few, lastPayouts("status = 'pending'"), "payouts WHERE status = 'pending'"},
		{"follow payouts", db, few, lastPayouts("status = 'sent', transferred = true"), "payouts WHERE status = 'sent'"},
		{"import old orders into the journal", db, many, func(rows int) {
			db.exec("UPDATE payouts SET due_at = NULL WHERE due_at IS NOT NULL") // Their later turns must not count for other jobs.
			db.exec("INSERT INTO journal_import VALUES (true, $1)", orderIDs.id(m.firstLive-rows))
			m.restart(nil)
		}, "journal_import"},
	}
}

package main

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"lastcall/deploy/local/devstack"
)

// dueWork is a backlog for one job, or for some that follow from each other.
type dueWork struct {
	job  string
	db   *rig
	rows int
	add  func(rows int)
	// left is what follows FROM in a query for the rows that are still to do.
	left string
}

// runJobs gives each job a backlog that grows with the market, so that reading it again for each batch would show.
func (m *grownMarket) runJobs() []reading {
	m.restart(nil)
	m.awaitHealth()
	const idleSeconds = 10
	idle := m.pagesDuring(func() { time.Sleep(idleSeconds * time.Second) }) / idleSeconds
	readings := []reading{{"a second of all jobs, with nothing due", idle}, m.auditSomeStores()}
	for _, work := range slices.Concat(m.paymentBacklogs(), m.financeBacklogs(), m.supportBacklogs(), m.noticeBacklogs(), m.mainBacklogs()) {
		pages := m.pagesDuring(func() {
			work.add(work.rows)
			await(work.job, func() bool {
				time.Sleep(200 * time.Millisecond)
				return work.db.count("SELECT count(*) FROM (SELECT FROM "+work.left+" LIMIT 1) one") == 0
			})
		})
		readings = append(readings, reading{work.job, pages / float64(work.rows)})
		progress("%s: %d rows; the most for one statement is %s", work.job, work.rows, work.db.heaviestStatement(m.background))
	}
	return readings
}

func (m *grownMarket) auditSomeStores() reading {
	const stores = 320
	pages := m.pagesDuring(func() {
		check(m.As(m.info.OperatorToken).Do(m.ctx, http.MethodPost, m.MainURL+"/api/ops/audits", nil, http.StatusAccepted))
		await("the audit", func() bool {
			return m.main.count("SELECT count(*) FROM audits WHERE last_store >= $1", storeIDs.id(stores-1)) > 0
		})
		m.main.exec("UPDATE audits SET finished_at = now()")
	})
	return reading{"audit, for each store", pages / stores}
}

// statement adds a backlog by SQL, in which %[1]s is a series n as long as it.
func (r *rig) statement(sql string) func(rows int) {
	return func(rows int) { r.exec(fmt.Sprintf(sql, fmt.Sprintf("generate_series(0, %d) n", rows-1))) }
}

const longAgo = "now() - interval '1 hour'"

func (m *grownMarket) paymentBacklogs() []dueWork {
	db, many := m.payment, m.stores/4
	ofLiveOrders := func(set string) func(int) {
		return db.statement("UPDATE payments SET " + set + " FROM %[1]s WHERE id = 'COPY' || (n + " + fmt.Sprint(m.firstLive) + ")")
	}
	return []dueWork{
		{"sweep carts", db, many, func(rows int) {
			db.copyRow("payments", "id", m.done.PaymentID, rows, changes{
				"id": "'CART' || n", "order_id": "gen_random_uuid()", "store_id": storeIDs.sql("n"), "cart_status": "'open'", "charged": "0",
				"announced_at": "NULL::timestamptz", "order_status": "NULL", "cart_expires_at": longAgo, "cart_polled_at": longAgo,
			})
		}, "payments WHERE cart_status = 'open'"},
		{"announce charges again", db, many, ofLiveOrders("order_status = NULL"), "payments WHERE announced_at IS NOT NULL AND order_status IS NULL"},
		{"report news again", db, many, ofLiveOrders("news_unacknowledged_since = " + longAgo), "payments WHERE news_unacknowledged_since IS NOT NULL"},
		{"erase operators' notes", db, many, func(rows int) {
			db.statement("INSERT INTO payments_without_notes SELECT 'COPY' || (n + " + fmt.Sprint(m.firstLive) + ") FROM %[1]s")(rows)
			ofLiveOrders("settlement_note = 'By bank'")(rows)
		}, "payments WHERE settlement_note <> ''"},
		{"reconcile with PortOne", db, many, db.statement(
			"UPDATE merchant_accounts SET reconcile_at = 'epoch', listed_until = " + longAgo + " FROM %[1]s WHERE store_id = " + storeIDs.sql("n")),
			"merchant_accounts WHERE reconcile_at = 'epoch'"},
		{"report stores' secrets", db, many, db.statement("INSERT INTO secret_changes SELECT " + storeIDs.sql("n") + " FROM %[1]s"), "secret_changes"},
		{"erase withdrawn stores' payment info", db, many, db.statement("INSERT INTO store_withdrawals SELECT gen_random_uuid() FROM %[1]s"), "store_withdrawals"},
		// PortOne knows nothing of the copies, so a refund's turn ends with its look, and the row is then set aside.
		{"retry failed refunds, send refunds", db, many, func(rows int) {
			m.restart(devstack.Settings{"REFUND_BACKOFF": "1h", "REFUND_MAX_BACKOFF": "1h"})
			ofLiveOrders("refund_status = 'failed', refund_total = 200, error_kind = 'provider_refused', refund_retry_at = " + longAgo)(rows)
		}, `(SELECT FROM payments WHERE refund_retry_at IS NOT NULL
			UNION ALL SELECT FROM payments WHERE refund_status = 'pending' AND refund_waits = 0) work`},
	}
}

func (m *grownMarket) mainBacklogs() []dueWork {
	db, many, few, added := m.main, m.stores/4, m.stores/40, 0
	orders := func(original string, store string, changed changes) func(int) {
		return func(rows int) {
			n := fmt.Sprint("n + ", m.orders+added)
			added += rows
			db.exec(fmt.Sprintf("UPDATE offers SET held = 20000, sold = 20000 WHERE business_date = (SELECT business_date FROM orders WHERE id = '%s')", m.held.ID))
			db.copyRow("orders", "id", original, rows, with(changes{
				"id": orderIDs.sql(n), "payment_id": "'COPY' || (" + n + ")", "pickup_code": "NULL", "customer_id": customerIDs.sql("n + 10"),
				"store_id": storeIDs.sql(store), "lines": "jsonb_set(lines, '{0,product_id}', to_jsonb(" + productIDs.sql(store) + "))",
			}, changed))
		}
	}
	const spread, weeksAgo = "n + 10", "now() - interval '100 days'"
	withoutOpenOrders := fmt.Sprint("n + ", m.stores)
	pruned := func(sql string) func(int) {
		return func(rows int) {
			db.statement(sql)(rows)
			m.restart(nil)
		}
	}
	return []dueWork{
		{"open business days", db, many, func(rows int) {
			id := storeIDs.sql(fmt.Sprint("n + ", m.stores))
			db.copyRow("products", "id", m.shop.ProductIDs[0], rows, changes{"id": productIDs.sql(fmt.Sprint("n + ", m.stores)), "store_id": id})
			db.copyRow("stores", "id", m.shop.ID, rows, changes{"id": id, "next_opens_at": longAgo})
		}, "stores WHERE next_opens_at <= now()"},
		{"lapse holds", db, many, orders(m.held.ID, spread, changes{"hold_expires_at": longAgo, "due_at": longAgo}), "orders WHERE status = 'held' AND due_at <= now()"},
		{"end overdue orders", db, many, orders(m.paid.ID, spread, changes{"status": "'accepted'", "pickup_ends_at": longAgo, "closes_at": longAgo, "due_at": longAgo}),
			"orders WHERE due_at <= now() AND status <> 'held'"},
		{"cancel orders of closed days", db, many, func(rows int) {
			orders(m.held.ID, "5", nil)(rows)
			db.exec("UPDATE business_days SET closed_early_at = now() WHERE store_id = $1 AND closes_at > now()", storeIDs.id(5))
		}, "orders WHERE due_at IS NOT NULL AND store_id = '" + storeIDs.id(5) + "'"},
		{"move orders to the history", db, many, orders(m.done.ID, spread, changes{"ended_at": weeksAgo}),
			"orders WHERE ended_at IS NOT NULL AND greatest(ended_at, brought_back_at) < now() - interval '8 days'"},
		{"tally archived orders", db, many, db.statement("INSERT INTO untallied_orders SELECT 'COPY' || n, 1e9 FROM %[1]s"), "untallied_orders"},
		{"number archived orders", db, many, func(rows int) {
			db.exec("UPDATE installation SET numbered_until = $1", orderIDs.id(m.firstLive-rows))
			m.restart(nil)
		}, "installation WHERE numbered_until IS NOT NULL"},
		{"erase withdrawn accounts, pass that on, end provider links", db, few, db.statement(
			"UPDATE accounts SET erase_at = " + longAgo + ", unlink_key_name = NULL, unlink_token = NULL FROM %[1]s WHERE id = " + customerIDs.sql(spread)),
			"(SELECT id FROM accounts WHERE erase_at IS NOT NULL AND erased_at IS NULL UNION SELECT id FROM erasures_to_pass_on UNION SELECT id FROM provider_unlinks) work"},
		{"tell sellers of their commission", db, few, db.statement("INSERT INTO untold_commissions SELECT " + storeIDs.sql("n") + " FROM %[1]s"),
			"(SELECT FROM untold_commissions UNION ALL SELECT FROM mails) work"},
		{"erase kept contacts", db, few, db.statement("INSERT INTO kept_contacts SELECT " + customerIDs.sql(withoutOpenOrders) + ", '', '' FROM %[1]s"),
			"kept_contacts WHERE email = ''"},
		{"alert followers", db, many, db.statement("INSERT INTO offer_alerts (kind, store_id, business_date, product_id, due_at) SELECT 'back_in_stock', " +
			storeIDs.sql(spread) + ", business_date, " + productIDs.sql(spread) + ", now() FROM %[1]s, orders WHERE id = '" + m.held.ID + "'"), "offer_alerts WHERE due_at <= now()"},
		{"send mail", db, few, db.statement(
			"INSERT INTO mails (account_id, recipient, language, confirmation_token) SELECT gen_random_uuid(), 'a@example.com', 'ko', 'token' FROM %[1]s"), "mails"},
		{"delete removed images", db, few, db.statement("INSERT INTO image_removals SELECT gen_random_uuid(), now() FROM %[1]s"), "image_removals"},
		{"verify candles", db, many, db.statement("INSERT INTO ledger_markers SELECT store_id, date_trunc('minute', recorded_at) FROM sales_ledger, %[1]s " +
			"WHERE payment_id = 'COPY' || (n + " + fmt.Sprint(m.firstLive) + ")"), "ledger_markers WHERE minute < " + longAgo},
		{"dead-letter bad ticks", db, few, db.statement(`INSERT INTO insight_failures (id, stream, position, reason, recorded_at, delivery, attempts, last_error, repair)
			SELECT gen_random_uuid(), 'demand', n || '-0', 'undecodable', now(), 'pending', 0, '', 'open' FROM %[1]s`), "insight_failures WHERE delivery = 'pending'"},
		{"the six kinds of pruning", db, many, pruned(`
			UPDATE notices SET occurred_at = ` + weeksAgo + ` FROM %[1]s WHERE account_id = ` + customerIDs.sql("n + 1000") + `;
			INSERT INTO idempotency_keys SELECT 'gone', n, '', '', ` + weeksAgo + ` FROM %[1]s;
			INSERT INTO logins SELECT int4send(n), ` + customerIDs.sql("n") + `, '', ` + weeksAgo + ` FROM %[1]s;
			INSERT INTO offer_quiet_periods SELECT gen_random_uuid(), now(), 'back_in_stock', ` + weeksAgo + ` FROM %[1]s;
			INSERT INTO insight_seen_ticks SELECT 'demand', n, ` + weeksAgo + ` FROM %[1]s;
			INSERT INTO processed_events SELECT 'old', n, ` + weeksAgo + ` FROM %[1]s`),
			`(SELECT occurred_at FROM notices UNION ALL SELECT expires_at FROM idempotency_keys UNION ALL SELECT expires_at FROM logins
				UNION ALL SELECT ends_at FROM offer_quiet_periods UNION ALL SELECT occurred_at FROM insight_seen_ticks
				UNION ALL SELECT processed_at FROM processed_events) kept WHERE occurred_at < now() - interval '99 days'`},
		{"compact old minutes", db, many, pruned(`
			CREATE TEMPORARY VIEW old AS SELECT ` + storeIDs.sql("n") + ` AS store, ` + productIDs.sql("n") + ` AS product, date_trunc('minute', ` + weeksAgo + `) FROM %[1]s;
			INSERT INTO sales_candles (store_id, product_id, minute, units, revenue, refunded_units, refunded_amount) SELECT *, 0, 0, 1, 1 FROM old;
			INSERT INTO insight_minutes SELECT store, date_trunc, true, 0, 1 FROM old;
			INSERT INTO demand_counts SELECT product, date_trunc, 1, 0, 0 FROM old;
			DROP VIEW old`), "demand_counts WHERE minute < now() - interval '99 days'"},
		// This comes last and without payment-backend, which has no record of these payments.
		{"request refunds again", db, many, func(rows int) {
			m.stop(devstack.PaymentBackend)
			orders(m.done.ID, spread, changes{"refund_status": "'pending'", "refund_total": "100", "refund_requested_at": longAgo})(rows)
		}, "orders WHERE refund_status IN ('pending', 'failed') AND refund_requested_at < now() - interval '30 minutes'"},
	}
}

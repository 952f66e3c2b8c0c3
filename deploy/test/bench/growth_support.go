package main

import "fmt"

// recentComplaints is the same at any size, since the list of the worst stores reads the sales of each store that has one.
const recentComplaints = 40

// insertComplaints makes one about order n for each row of a series n.
func (m *grownMarket) insertComplaints(n, series, status, openedAt, dueAt string) string {
	order := m.orderColumns(n)
	return fmt.Sprintf(`
		INSERT INTO complaints SELECT %[1]s, %[1]s, %[2]s, %[3]s, current_date, 'quality', '%[4]s', '', '[]', '', '', '', '[]', 0, '', '', %[5]s, %[6]s, NULL FROM %[7]s`,
		order["order_id"], order["customer_id"], order["store_id"], status, openedAt, dueAt, series)
}

// fillSupport gives each customer a profile, and each store a registration number, 10 ratings and 2 old complaints. Five stores have the best average.
func (m *grownMarket) fillSupport() {
	db, series := m.main, func(count int) string { return fmt.Sprintf("generate_series(0, %d) n", count-1) }
	db.exec(m.insertComplaints("n", series(2*m.stores), "closed", "now() - interval '300 days'", "NULL"))
	db.exec(m.insertComplaints(fmt.Sprint("n + ", 2*m.stores), series(recentComplaints), "escalated", "now()", "NULL"))
	db.exec(fmt.Sprintf(`
		INSERT INTO profiles SELECT %[1]s, 'nick' || n || 'x', '010-' || 2000 + n / 10000 || to_char(n %% 10000, '-FM0000'), '[]', '[]', '[]', '[]' FROM %[2]s;
		UPDATE accounts SET email = 'customer' || n || '@example.com' FROM %[2]s WHERE id = %[1]s;
		UPDATE stores SET registration_number = to_char(n, 'FM000-00-00000'), rating_count = 10, rating_stars = CASE WHEN n < 5 THEN 50 ELSE 30 + n %% 15 END
		FROM %[4]s WHERE id = %[3]s;
		INSERT INTO ratings SELECT %[5]s, %[6]s, now() - interval '9 days', 4, '{fresh}' FROM %[7]s`,
		customerIDs.sql("n"), series(m.customers), storeIDs.sql("n"), series(m.stores),
		orderIDs.sql("n"), storeIDs.sql(fmt.Sprint("n % ", m.stores)), series(10*m.stores)))
}

func (m *grownMarket) supportBacklogs() []dueWork {
	db, many, few := m.main, m.stores/4, m.stores/40
	return []dueWork{
		{"move overdue complaints", db, few, func(rows int) {
			db.exec(m.insertComplaints(fmt.Sprint("n + ", m.firstLive), fmt.Sprintf("generate_series(0, %d) n", rows-1), "open", "now() - interval '300 days'", longAgo))
		}, "complaints WHERE due_at <= now()"},
		{"drop expired ratings", db, many, db.statement("UPDATE ratings SET collected_at = now() - interval '200 days' FROM %[1]s WHERE id = " + orderIDs.sql("n")),
			"ratings WHERE collected_at < now() - interval '199 days'"},
		{"follow up recalls and closed stores", db, few, db.statement(
			"UPDATE business_days SET new_incidents = true FROM %[1]s WHERE business_date = current_date - 30 AND store_id = " + storeIDs.sql("n")),
			"business_days WHERE new_incidents"},
	}
}

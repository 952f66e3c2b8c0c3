package main

import "fmt"

// fillFeed gives each store 20 events for its tills.
func (m *grownMarket) fillFeed() {
	m.main.exec(fmt.Sprintf(`
		INSERT INTO store_events (id, position, type, occurred_at, store_id, owner_id, facts, skus)
		SELECT gen_random_uuid(), head + n, type, occurred_at, %s, owner_id, facts, skus
		FROM (SELECT * FROM store_events LIMIT 1) original, event_feed, generate_series(1, %[2]d) n;
		UPDATE event_feed SET head = head + %[2]d`, storeIDs.sql(fmt.Sprint("n % ", m.stores)), 20*m.stores))
}

// noticeBacklogs are for what reaches phones and tills. The pushes have lost their devices, so only their queue is measured.
func (m *grownMarket) noticeBacklogs() []dueWork {
	db, many, few := m.main, m.stores/4, m.stores/40
	someNotices := "(SELECT id FROM notices LIMIT (SELECT count(*) FROM %[1]s)) some_notices"
	return []dueWork{
		{"send pushes", db, many, db.statement("INSERT INTO pushes (device_id, notice_id) SELECT gen_random_uuid(), id FROM " + someNotices), "pushes"},
		{"remind sellers", db, few, db.statement("INSERT INTO order_reminders SELECT id, '{}', " + longAgo + " FROM " + someNotices),
			"order_reminders WHERE due_at <= now()"},
		{"review waiting lists", db, few, db.statement(
			"UPDATE offers SET waiting = 1, wanted = 1, least_wanted = 1 FROM %[1]s WHERE business_date = current_date - 30 AND product_id = " + productIDs.sql("n")),
			"offers WHERE waiting > 0"},
		{"publish events", db, many, db.statement("INSERT INTO store_events (id, type, occurred_at, store_id, owner_id, facts, skus) " +
			"SELECT gen_random_uuid(), type, now(), " + storeIDs.sql("n") + ", owner_id, facts, skus FROM (SELECT * FROM store_events LIMIT 1) original, %[1]s"),
			"store_events WHERE position IS NULL"},
		{"purge sealed records", db, many, db.statement(
			"INSERT INTO sealed_records SELECT " + customerIDs.sql("n") + ", 'orders', " + longAgo + ", " + longAgo + ", '', '' FROM %[1]s"), "sealed_records"},
	}
}

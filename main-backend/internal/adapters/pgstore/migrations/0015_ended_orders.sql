-- A list of one status, which may be rare among a busy store's orders. Open orders have an index of their own.
CREATE INDEX orders_ended_by_customer ON orders (customer_id, status, placed_at, id) WHERE status IN ('lapsed', 'completed', 'cancelled', 'no_show');
CREATE INDEX orders_ended_by_store ON orders (store_id, status, placed_at, id) WHERE status IN ('lapsed', 'completed', 'cancelled', 'no_show');

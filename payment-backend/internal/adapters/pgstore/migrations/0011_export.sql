CREATE INDEX payments_by_customer ON payments (customer_id);

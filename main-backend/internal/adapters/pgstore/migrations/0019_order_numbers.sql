-- An order's number follows from its id, as in order.NumberOf. This table finds the order, wherever it is, and keeps
-- a new order from getting a number that is taken.
CREATE FUNCTION order_number(id uuid) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN 100000000 + ('x' || right(id::text, 12))::bit(48)::bigint % 900000000;

CREATE TABLE order_numbers (
    order_id uuid NOT NULL,
    number   integer GENERATED ALWAYS AS (order_number(order_id)) STORED,
    -- Orders from before this table can share a number. They have their id here too, and new ones have NULL.
    old_id   uuid,
    UNIQUE NULLS NOT DISTINCT (number, old_id)
);
INSERT INTO order_numbers (order_id, old_id) SELECT id, id FROM orders;

-- A job adds the orders that are in MongoDB, in the order of their ids. NULL once it has finished.
ALTER TABLE installation ADD numbered_until uuid;
UPDATE installation SET numbered_until = '00000000-0000-0000-0000-000000000000' WHERE EXISTS (SELECT FROM business_days);

UPDATE idempotency_keys SET answer = (
    SELECT convert_to((kept || jsonb_build_object('number', to_char(order_number((kept ->> 'id')::uuid), 'FM000-000-000')))::text, 'UTF8')
    FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept)
WHERE position('"timeline":' IN answer) > 0;

CREATE INDEX orders_refunded_by_store ON orders (store_id, refund_status, placed_at, id) WHERE refund_status <> 'none';

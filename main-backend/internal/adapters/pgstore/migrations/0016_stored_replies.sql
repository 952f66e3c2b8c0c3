-- A stored reply names the customer and the store that it is about, so that erasure can find it.
ALTER TABLE idempotency_keys ADD customer_id uuid, ADD store_id uuid;

-- A stored order gains these, and its actions. Only the reply to placing an order lacks customer_id.
UPDATE idempotency_keys SET (customer_id, store_id, answer) = (
    SELECT coalesce(kept ->> 'customer_id', caller)::uuid, (kept ->> 'store_id')::uuid,
        convert_to((kept || jsonb_build_object('actions', array_remove(ARRAY[
            CASE WHEN placed THEN 'pay' END,
            CASE WHEN seller AND status = 'paid' THEN 'accept' END,
            CASE WHEN seller AND status IN ('paid', 'accepted') THEN 'redeem' END,
            CASE WHEN placed OR seller AND status IN ('paid', 'accepted') THEN 'cancel' END,
            CASE WHEN status <> 'cancelled' AND (kept #>> '{refund,amount}')::bigint < (kept ->> 'total')::bigint THEN 'refund' END
        ], NULL)))::text, 'UTF8')
    FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept,
        LATERAL (SELECT kept ->> 'status', kept -> 'customer_id' IS NULL, caller NOT LIKE 'operator:%') AS facts (status, placed, seller))
WHERE position('"timeline":' IN answer) > 0;

CREATE INDEX idempotency_keys_by_customer ON idempotency_keys (customer_id) WHERE customer_id IS NOT NULL;
CREATE INDEX idempotency_keys_by_store ON idempotency_keys (store_id) WHERE store_id IS NOT NULL;

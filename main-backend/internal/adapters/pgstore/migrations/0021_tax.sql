ALTER TABLE products ADD tax_free boolean NOT NULL DEFAULT false;

ALTER TABLE orders
    ADD pay_method       text   NOT NULL DEFAULT '',
    ADD receipt_url      text   NOT NULL DEFAULT '',
    ADD console_tax_free bigint NOT NULL DEFAULT 0,
    ADD refund_steps     jsonb  NOT NULL DEFAULT '[]';

-- All that has been sold so far was taxable.
UPDATE idempotency_keys SET answer = (
    SELECT convert_to((kept || jsonb_build_object('supply_value', remaining - (remaining + 5) / 11, 'vat', (remaining + 5) / 11))::text, 'UTF8')
    FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept,
        LATERAL (SELECT CASE kept ->> 'status' WHEN 'cancelled' THEN 0
            ELSE greatest(0, (kept ->> 'total')::bigint - coalesce((kept #>> '{refund,amount}')::bigint, 0)) END AS remaining) r)
WHERE position('"timeline":' IN answer) > 0;

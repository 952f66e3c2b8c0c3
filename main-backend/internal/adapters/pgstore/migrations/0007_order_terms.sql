-- An order keeps its store's terms. Empty ones are not known.
ALTER TABLE orders
    ADD declined                      boolean NOT NULL DEFAULT false,
    ADD no_show_policy                text NOT NULL DEFAULT '' CHECK (no_show_policy IN ('', 'keep', 'refund')),
    ADD store_phone                   text NOT NULL DEFAULT '',
    ADD store_address_postal_code     text NOT NULL DEFAULT '',
    ADD store_address_street          text NOT NULL DEFAULT '',
    ADD store_address_detail          text NOT NULL DEFAULT '',
    ADD store_address_sido            text NOT NULL DEFAULT '',
    ADD store_address_sigungu         text NOT NULL DEFAULT '',
    ADD store_address_bname           text NOT NULL DEFAULT '',
    ADD store_address_lat             double precision NOT NULL DEFAULT 0,
    ADD store_address_lng             double precision NOT NULL DEFAULT 0,
    ADD store_address_nearest_station text NOT NULL DEFAULT '',
    ADD store_address_walking_minutes integer;

-- Until now an open order followed the store's present terms. Those of an order that has ended are not known.
UPDATE orders o SET no_show_policy = s.no_show_policy, store_phone = s.phone,
    store_address_postal_code = s.address_postal_code, store_address_street = s.address_street,
    store_address_detail = s.address_detail, store_address_sido = s.address_sido,
    store_address_sigungu = s.address_sigungu, store_address_bname = s.address_bname,
    store_address_lat = s.address_lat, store_address_lng = s.address_lng,
    store_address_nearest_station = s.address_nearest_station, store_address_walking_minutes = s.address_walking_minutes
FROM stores s WHERE s.id = o.store_id AND o.due_at IS NOT NULL;

-- An order that is paid later warns of the allergens that its lines lack, so these start from what is declared now.
UPDATE orders o SET lines = (
    SELECT jsonb_agg(line || jsonb_build_object('allergens', p.allergens) ORDER BY n)
    FROM jsonb_array_elements(o.lines) WITH ORDINALITY AS t (line, n) LEFT JOIN products p ON p.id = (line ->> 'product_id')::uuid)
WHERE paid_at IS NULL;

-- A repeated request must not be told that there is nothing to hand over.
UPDATE idempotency_keys SET answer = (
    SELECT convert_to(jsonb_set(kept, '{lines}', jsonb_agg(line || jsonb_build_object('quantity_left',
        CASE WHEN kept ->> 'status' = 'cancelled' THEN 0 ELSE (line -> 'quantity')::int - (line -> 'refunded_units')::int END
    ) ORDER BY n))::text, 'UTF8')
    FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept, jsonb_array_elements(kept -> 'lines') WITH ORDINALITY AS t (line, n)
    GROUP BY kept)
WHERE position('"timeline":' IN answer) > 0;

ALTER TABLE notices ADD allergens text[];

-- By how much cancellations have lowered the quantity, for the audit. It is NULL where that was not counted from the start.
ALTER TABLE offers ADD written_off integer;
ALTER TABLE offers ALTER written_off SET DEFAULT 0;

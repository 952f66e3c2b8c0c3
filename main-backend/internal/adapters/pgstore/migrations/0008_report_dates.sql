-- Reports count a row on the day on which it was recorded. That day and the zone are kept, so that no later edit moves it.
ALTER TABLE sales_ledger
    ADD later_date date, -- Set if that is not the order's business day.
    ADD time_zone  text NOT NULL DEFAULT 'Asia/Seoul';
ALTER TABLE sales_ledger ADD recorded_on date GENERATED ALWAYS AS (coalesce(later_date, business_date)) STORED;

ALTER TABLE stores ADD reports_open_from date;

-- What reports count beside the ledger, as differences. It outlives the orders' rows too.
CREATE TABLE sales_tallies (
    store_id        uuid NOT NULL,
    recorded_on     date NOT NULL,
    order_id        uuid NOT NULL,
    meals_saved     integer NOT NULL,
    owed            bigint NOT NULL,
    settled_outside bigint NOT NULL
);
CREATE INDEX sales_tallies_by_day ON sales_tallies (store_id, recorded_on);
CREATE INDEX sales_tallies_of_debts ON sales_tallies (store_id, recorded_on) INCLUDE (owed) WHERE owed <> 0;
CREATE TRIGGER sales_tallies_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON sales_tallies
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The rest is for what was recorded before this migration.

-- The business day that was under way at an instant, or else the local date.
CREATE FUNCTION past_report_date(store uuid, zone text, instant timestamptz) RETURNS date LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce((
        SELECT max(business_date) FROM business_days
        WHERE store_id = store AND business_date BETWEEN instant::date - 3 AND instant::date + 2 AND opens_at <= instant AND instant < closes_at
    ), (instant AT TIME ZONE zone)::date);
EXCEPTION WHEN invalid_parameter_value THEN -- PostgreSQL may lack a zone's older names.
    RETURN (instant AT TIME ZONE 'UTC')::date;
END $$;

ALTER TABLE sales_ledger DISABLE TRIGGER sales_ledger_is_append_only;
UPDATE sales_ledger l SET time_zone = s.time_zone FROM stores s WHERE s.id = l.store_id AND s.time_zone <> l.time_zone;
UPDATE sales_ledger l SET later_date = nullif(greatest(past_report_date(l.store_id, time_zone, recorded_at), l.business_date), l.business_date)
FROM business_days d WHERE (d.store_id, d.business_date) = (l.store_id, l.business_date) AND recorded_at >= d.closes_at;
ALTER TABLE sales_ledger ENABLE TRIGGER sales_ledger_is_append_only;

DROP INDEX sales_ledger_by_day;
CREATE INDEX sales_ledger_by_day ON sales_ledger (store_id, recorded_on, id);

-- Adds an order's tallies from its ledger rows, up to last_entry, and from its timeline. The timeline does not say
-- which way money went back, so what was settled outside counts on the day on which the last of it did.
CREATE FUNCTION tally_past_order(payment text, last_entry bigint, collected boolean, paid_back bigint, settled bigint, timeline jsonb)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH entries AS (
        SELECT id, store_id, order_id, recorded_on, time_zone, CASE kind WHEN 'refund' THEN amount ELSE 0 END AS owed,
            CASE WHEN collected AND sum(CASE kind WHEN 'sale' THEN amount ELSE -amount END) OVER so_far > 0
                THEN sum(CASE kind WHEN 'sale' THEN units ELSE -units END) OVER so_far ELSE 0 END AS meals
        FROM sales_ledger WHERE payment_id = payment AND id <= last_entry WINDOW so_far AS (ORDER BY id)
    ), totals AS (
        SELECT n, (change ->> 'at')::timestamptz AS at,
            CASE WHEN n = jsonb_array_length(timeline) THEN paid_back ELSE least((change ->> 'amount')::bigint, paid_back) END AS total
        FROM jsonb_array_elements(timeline) WITH ORDINALITY AS t (change, n)
        WHERE change ->> 'event' = 'refund_completed' OR n = jsonb_array_length(timeline)
    ), changes AS (
        SELECT store_id, recorded_on, order_id, meals - lag(meals, 1, 0) OVER (ORDER BY id) AS meals, owed, 0 AS outside FROM entries
        UNION ALL
        SELECT store_id, greatest(past_report_date(store_id, time_zone, at), recorded_on), order_id, 0, -paid,
            CASE WHEN total = paid_back THEN settled ELSE 0 END
        FROM (SELECT at, total, total - lag(total, 1, 0) OVER (ORDER BY n) AS paid FROM totals) paybacks,
            (SELECT * FROM entries ORDER BY id LIMIT 1) sale
        WHERE paid <> 0
    )
    INSERT INTO sales_tallies
    SELECT store_id, recorded_on, order_id, sum(meals), sum(owed), sum(outside) FROM changes
    GROUP BY store_id, recorded_on, order_id HAVING (sum(meals), sum(owed), sum(outside)) <> (0, 0, 0);
END $$;

SELECT count(tally_past_order(payment_id, (SELECT max(id) FROM sales_ledger), status = 'completed',
    least(refund_total, refunded + settled_outside), settled_outside, timeline))
FROM orders WHERE paid_at IS NOT NULL AND (status = 'completed' OR refund_total > 0);

-- The orders that are in MongoDB wait here for a job.
CREATE TABLE untallied_orders (
    payment_id text COLLATE "C" PRIMARY KEY,
    last_entry bigint NOT NULL
);
INSERT INTO untallied_orders
SELECT payment_id, max(id) FROM sales_ledger l WHERE NOT EXISTS (SELECT FROM orders WHERE payment_id = l.payment_id) GROUP BY payment_id;

-- Due work is read in the order of these indexes. The id settles a tie, since every store closes at much the same time.
DROP INDEX orders_by_deadline, orders_with_refund_owed, orders_due_for_history, stores_due_to_open, accounts_due_for_erasure,
    offer_alerts_by_due, insight_minutes_unverified;
CREATE INDEX orders_by_end_of_hold ON orders (due_at, id) WHERE status = 'held';
CREATE INDEX orders_by_deadline ON orders (due_at, id) WHERE due_at IS NOT NULL AND status <> 'held';
CREATE INDEX orders_with_refund_owed ON orders (refund_requested_at, id) WHERE refund_status IN ('pending', 'failed');
CREATE INDEX orders_due_for_history ON orders (greatest(ended_at, brought_back_at), id) WHERE ended_at IS NOT NULL;
CREATE INDEX stores_due_to_open ON stores (next_opens_at, id) WHERE next_opens_at IS NOT NULL;
CREATE INDEX accounts_due_for_erasure ON accounts (erase_at, id) WHERE erase_at IS NOT NULL AND erased_at IS NULL;
CREATE INDEX offer_alerts_by_due ON offer_alerts (due_at, id);
CREATE INDEX image_removals_by_due ON image_removals (due_at, id);
CREATE INDEX provider_unlinks_by_next_attempt ON provider_unlinks (next_attempt_at);
CREATE INDEX insight_minutes_unverified ON insight_minutes (store_id, minute) WHERE NOT verified;
CREATE INDEX offer_quiet_periods_by_end ON offer_quiet_periods (ends_at);

CREATE INDEX orders_by_refund_status ON orders (refund_status, placed_at, id) WHERE refund_status <> 'none';
CREATE INDEX business_days_by_pickup ON business_days USING gist (tstzrange(pickup_starts_at, pickup_ends_at, '[]')) WHERE closed_early_at IS NULL;
-- Some stores whose pickup has not ended, and that holds the instant if there is one. The planner would read the table
-- in the hope of an early LIMIT, and today's rows are the last.
CREATE FUNCTION stores_taking_orders(present timestamptz, pickup_at timestamptz, most integer) RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off AS $$
BEGIN
    IF pickup_at IS NULL THEN
        RETURN QUERY SELECT store_id FROM business_days
        WHERE closed_early_at IS NULL AND tstzrange(pickup_starts_at, pickup_ends_at, '[]') && tstzrange(present, NULL) LIMIT most;
    ELSE
        RETURN QUERY SELECT store_id FROM business_days
        WHERE closed_early_at IS NULL AND tstzrange(pickup_starts_at, pickup_ends_at, '[]') @> tstzrange(pickup_at, greatest(pickup_at, present), '[]') LIMIT most;
    END IF;
END $$;

CREATE INDEX products_by_category ON products (category) WHERE retired_at IS NULL;
CREATE INDEX products_by_nutrition ON products USING gin (nutrition_tags) WHERE retired_at IS NULL;

CREATE INDEX mails_by_account ON mails (account_id);

-- Candles from before kept_from are deleted, and are worked out from the ledger when someone asks.
CREATE TABLE insight_retention (
    kept_from   timestamptz NOT NULL,
    corrections bigint NOT NULL -- Those of the deleted minutes.
);
INSERT INTO insight_retention VALUES ('-infinity', 0);
CREATE INDEX sales_candles_by_age ON sales_candles (minute);
CREATE INDEX insight_minutes_by_age ON insight_minutes (minute);
CREATE INDEX demand_counts_by_age ON demand_counts (minute);

-- Demand has no ledger, so its old minutes are packed into a row for each day in UTC. The arrays run in step.
CREATE TABLE demand_days (
    product_id     uuid NOT NULL,
    day            timestamptz NOT NULL,
    minutes        smallint[] NOT NULL,
    views          integer[] NOT NULL,
    sold_out_views integer[] NOT NULL,
    refused_orders integer[] NOT NULL,
    PRIMARY KEY (product_id, day)
);

-- Old candles are read from the ledger.
CREATE INDEX sales_ledger_by_product ON sales_ledger (product_id, recorded_at);

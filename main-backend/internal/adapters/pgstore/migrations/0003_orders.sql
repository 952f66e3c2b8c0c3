-- An order is one row, with its lines and timeline inside: it is always read, locked and archived whole.
CREATE TABLE orders (
    id                    uuid PRIMARY KEY,
    payment_id            text COLLATE "C" NOT NULL UNIQUE,
    customer_id           uuid NOT NULL REFERENCES accounts,
    store_id              uuid NOT NULL,
    business_date         date NOT NULL,
    store_name            text NOT NULL,
    status                text NOT NULL
        CHECK (status IN ('held', 'lapsed', 'paid', 'accepted', 'completed', 'cancelled', 'no_show')),
    lines                 jsonb NOT NULL,
    total                 bigint NOT NULL,
    placed_at             timestamptz NOT NULL,
    pickup_starts_at      timestamptz NOT NULL,
    pickup_ends_at        timestamptz NOT NULL,
    closes_at             timestamptz NOT NULL,
    hold_expires_at       timestamptz,
    paid_at               timestamptz,
    cancel_until          timestamptz,
    ended_at              timestamptz,
    due_at                timestamptz, -- The next deadline; NULL once the order has ended.
    brought_back_at       timestamptz, -- When it last returned from the history.
    checkouts             integer NOT NULL,
    pickup_code           text,
    charged               bigint NOT NULL,
    captured_at           timestamptz,
    refund_status         text NOT NULL CHECK (refund_status IN ('none', 'pending', 'completed', 'failed')),
    refund_total          bigint NOT NULL,
    refunded              bigint NOT NULL,
    settled_outside       bigint NOT NULL,
    refund_reason         text NOT NULL,
    refund_requested_at   timestamptz,
    refund_error_kind     text NOT NULL,
    refund_error_detail   text NOT NULL,
    timeline              jsonb NOT NULL,
    version               bigint NOT NULL,
    FOREIGN KEY (store_id, business_date) REFERENCES business_days,
    CONSTRAINT orders_refund_within_charge CHECK (refunded >= 0 AND refunded <= refund_total AND refund_total <= charged)
);
CREATE INDEX orders_by_customer ON orders (customer_id, placed_at, id);
CREATE INDEX orders_by_store ON orders (store_id, placed_at, id);
CREATE INDEX orders_open_by_day ON orders (store_id, business_date, id) WHERE due_at IS NOT NULL;
CREATE INDEX orders_by_deadline ON orders (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX orders_with_refund_owed ON orders (refund_requested_at) WHERE refund_status IN ('pending', 'failed');
CREATE INDEX orders_due_for_history ON orders (greatest(ended_at, brought_back_at)) WHERE ended_at IS NOT NULL;
-- A partial index has no statistics, and without them the planner expects a third of all orders to be due.
CREATE STATISTICS orders_history_age ON (greatest(ended_at, brought_back_at)) FROM orders;
CREATE UNIQUE INDEX orders_by_pickup_code ON orders (store_id, pickup_code) WHERE pickup_code IS NOT NULL;

-- It has no foreign key to orders, since it outlives their rows.
CREATE TABLE sales_ledger (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind          text NOT NULL CHECK (kind IN ('sale', 'refund')),
    recorded_at   timestamptz NOT NULL,
    store_id      uuid NOT NULL,
    business_date date NOT NULL,
    order_id      uuid NOT NULL,
    payment_id    text COLLATE "C" NOT NULL,
    product_id    uuid,
    product_name  text NOT NULL,
    units         integer NOT NULL CHECK (units >= 0),
    unit_price    bigint NOT NULL,
    amount        bigint NOT NULL CHECK (amount >= 0)
);
CREATE INDEX sales_ledger_by_day ON sales_ledger (store_id, business_date, id);
CREATE INDEX sales_ledger_by_payment ON sales_ledger (payment_id);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;

CREATE TRIGGER sales_ledger_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON sales_ledger
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

ALTER TABLE orders
    ADD refund_covered bigint NOT NULL DEFAULT 0,
    ADD refund_recovered bigint NOT NULL DEFAULT 0,
    ADD disputed boolean NOT NULL DEFAULT false;

-- It has no foreign key to orders, since it outlives their rows.
CREATE TABLE complaints (
    id            uuid        PRIMARY KEY,
    order_id      uuid        NOT NULL,
    customer_id   uuid        NOT NULL REFERENCES accounts,
    store_id      uuid        NOT NULL,
    business_date date        NOT NULL,
    kind          text        NOT NULL,
    status        text        NOT NULL,
    text          text        NOT NULL,
    photos        jsonb       NOT NULL,
    answer        text        NOT NULL,
    objection     text        NOT NULL,
    reply         text        NOT NULL,
    notes         jsonb       NOT NULL,
    refunded      bigint      NOT NULL,
    outcome       text        NOT NULL,
    decided_by    text        NOT NULL,
    opened_at     timestamptz NOT NULL,
    due_at        timestamptz,
    closed_at     timestamptz
);
CREATE UNIQUE INDEX complaints_one_open ON complaints (order_id) WHERE status <> 'closed';
CREATE INDEX complaints_by_order ON complaints (order_id, id);
CREATE INDEX complaints_by_customer ON complaints (customer_id, id);
CREATE INDEX complaints_by_store ON complaints (store_id, id);
CREATE INDEX complaints_by_status ON complaints (status, id);
CREATE INDEX complaints_by_age ON complaints (opened_at) INCLUDE (store_id);
CREATE INDEX complaints_of_closed_stores ON complaints (store_id, business_date) WHERE kind = 'store_closed';
CREATE INDEX complaints_due ON complaints (due_at, id) WHERE due_at IS NOT NULL;

-- They are on the day's row, which every change of an order reads under its lock. A job takes new ones to the day's sales.
ALTER TABLE business_days
    ADD recalls       jsonb   NOT NULL DEFAULT '[]',
    ADD found_closed  boolean NOT NULL DEFAULT false,
    ADD new_incidents boolean NOT NULL DEFAULT false;
CREATE INDEX business_days_with_new_incidents ON business_days (store_id, business_date) WHERE new_incidents;

-- Refunds that the marketplace bears.
ALTER TABLE journal
    ADD covered_refunds bigint NOT NULL DEFAULT 0,
    DROP CONSTRAINT journal_balances,
    ADD CONSTRAINT journal_balances CHECK (gateway + bank + customers + store + transfers + fees + fee_vat + covered_refunds + store_gateway + store_takings = 0);
ALTER TABLE statements
    ADD covered bigint NOT NULL DEFAULT 0,
    DROP CONSTRAINT statements_add_up,
    ADD CONSTRAINT statements_add_up CHECK (payable = (sales - own_sales) - (refunds - own_refunds) + covered - fee - settled + carried_in);
ALTER TABLE sales_tallies ADD covered bigint NOT NULL DEFAULT 0;

-- The reason that someone has given for what a notice tells.
ALTER TABLE notices ADD note text NOT NULL DEFAULT '';

ALTER TABLE orders ADD on_marketplace boolean NOT NULL DEFAULT false;

-- An entry is one row, with a column for each account, so that the database itself refuses one that does not balance.
-- A debit is positive. It has no foreign keys, since it outlives what it names.
CREATE TABLE journal (
    reference      text COLLATE "C" NOT NULL,
    number         integer     NOT NULL,
    corrects       integer     NOT NULL CHECK (corrects < number),
    kind           text        NOT NULL,
    booked_at      timestamptz NOT NULL,
    store_id       uuid        NOT NULL,
    order_id       uuid,
    on_marketplace boolean     NOT NULL,
    imported       boolean     NOT NULL,
    operator       text        NOT NULL,
    amount         bigint      NOT NULL,
    gateway        bigint      NOT NULL,
    bank           bigint      NOT NULL,
    customers      bigint      NOT NULL,
    store          bigint      NOT NULL,
    transfers      bigint      NOT NULL,
    fees           bigint      NOT NULL,
    fee_vat        bigint      NOT NULL,
    store_gateway  bigint      NOT NULL,
    store_takings  bigint      NOT NULL,
    -- These two are no accounts. They say how the entry changes the store's sales for VAT.
    vat            bigint      NOT NULL,
    exempt         bigint      NOT NULL,
    PRIMARY KEY (reference, number),
    CONSTRAINT journal_balances CHECK (gateway + bank + customers + store + transfers + fees + fee_vat + store_gateway + store_takings = 0)
);
CREATE INDEX journal_by_store ON journal (store_id, booked_at, reference, number) INCLUDE (store, transfers);
CREATE TRIGGER journal_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON journal FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A job gives the stored orders their entries, and then deletes this row.
CREATE TABLE journal_import (archived boolean NOT NULL, last_order uuid NOT NULL);
INSERT INTO journal_import SELECT false, '00000000-0000-0000-0000-000000000000' WHERE EXISTS (SELECT FROM business_days);

-- The entries that enter statements. A line has no due_at until its order has ended, and no week until a statement has taken it.
CREATE TABLE statement_lines (
    reference text COLLATE "C" NOT NULL,
    number    integer NOT NULL,
    store_id  uuid    NOT NULL,
    due_at    timestamptz,
    week      date,
    PRIMARY KEY (reference, number)
);
CREATE INDEX statement_lines_by_week ON statement_lines (store_id, week, due_at);
CREATE INDEX statement_lines_due ON statement_lines (due_at, store_id) WHERE week IS NULL AND due_at IS NOT NULL;

-- A week is named by its Monday.
CREATE TABLE store_accounts (
    store_id  uuid   PRIMARY KEY REFERENCES stores,
    carried   bigint NOT NULL,
    last_week date,
    due_week  date
);
CREATE INDEX store_accounts_due ON store_accounts (due_week, store_id) WHERE due_week IS NOT NULL;
CREATE INDEX store_accounts_with_bill ON store_accounts (store_id) WHERE carried < 0;

CREATE TABLE statements (
    store_id    uuid        NOT NULL REFERENCES stores,
    week        date        NOT NULL,
    issued_at   timestamptz NOT NULL,
    sales       bigint      NOT NULL,
    refunds     bigint      NOT NULL,
    own_sales   bigint      NOT NULL,
    own_refunds bigint      NOT NULL,
    fee         bigint      NOT NULL,
    fee_vat     bigint      NOT NULL,
    settled     bigint      NOT NULL,
    carried_in  bigint      NOT NULL,
    payable     bigint      NOT NULL,
    PRIMARY KEY (store_id, week),
    CONSTRAINT statements_add_up CHECK (payable = (sales - own_sales) - (refunds - own_refunds) - fee - settled + carried_in)
);
CREATE TRIGGER statements_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON statements FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- After a restore, PortOne can have a transfer for a week that has no statement.
CREATE TABLE payouts (
    store_id    uuid    NOT NULL REFERENCES stores,
    week        date    NOT NULL,
    amount      bigint  NOT NULL CHECK (amount >= 0),
    netted      bigint  NOT NULL,
    status      text    NOT NULL,
    obstacle    text    NOT NULL,
    transferred boolean NOT NULL,
    paid_at     timestamptz,
    entries     integer NOT NULL,
    -- When it is next sent or asked about, and how often that has changed nothing. NULL once it is finished.
    due_at      timestamptz,
    turns       integer NOT NULL,
    by_hand     bigint  NOT NULL DEFAULT 0,
    by_hand_at  timestamptz,
    PRIMARY KEY (store_id, week)
);
CREATE INDEX payouts_due ON payouts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX payouts_by_week ON payouts (week, store_id);
CREATE INDEX payouts_by_status ON payouts (status, week, store_id);
CREATE INDEX payouts_by_payment ON payouts (paid_at) INCLUDE (week) WHERE paid_at IS NOT NULL;
CREATE INDEX payouts_by_hand ON payouts (by_hand_at) INCLUDE (week) WHERE by_hand_at IS NOT NULL;

-- The numbers that stores had before their present ones. Those of an erased store stay if it has sold on the marketplace's account, or paid a fee.
CREATE TABLE kept_registrations (
    store_id uuid        NOT NULL REFERENCES stores,
    until    timestamptz NOT NULL,
    number   text        NOT NULL,
    PRIMARY KEY (store_id, until)
);

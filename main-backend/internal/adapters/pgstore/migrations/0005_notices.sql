-- Ids commit out of order, so a reader could pass one that is not visible yet. A position is therefore
-- given only to committed notices, by their reader, under a lock of the account.
CREATE SEQUENCE notice_positions;

CREATE TABLE notices (
    serial      bigint GENERATED ALWAYS AS IDENTITY,
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id  uuid NOT NULL,
    position    bigint,
    kind        text NOT NULL,
    occurred_at timestamptz NOT NULL,
    read_at     timestamptz,
    store_id    uuid NOT NULL,
    store_name  text NOT NULL,
    order_id    uuid,
    product_id  uuid,
    item        text NOT NULL,
    more_items  integer NOT NULL,
    amount      bigint NOT NULL,
    reason      text NOT NULL
);
CREATE INDEX notices_by_account ON notices (account_id, position);
CREATE INDEX notices_by_age ON notices (occurred_at);
CREATE INDEX notices_by_store ON notices (store_id);

CREATE TABLE mails (
    id                 uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id         uuid NOT NULL,
    recipient          text NOT NULL,
    language           text NOT NULL,
    notice_id          uuid REFERENCES notices ON DELETE CASCADE,
    confirmation_token text NOT NULL DEFAULT '',
    attempts           integer NOT NULL DEFAULT 0,
    next_attempt_at    timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX mails_by_next_attempt ON mails (next_attempt_at);
CREATE INDEX mails_by_notice ON mails (notice_id);

CREATE TABLE offer_alerts (
    id            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind          text NOT NULL,
    store_id      uuid NOT NULL,
    business_date date NOT NULL,
    product_id    uuid NOT NULL,
    due_at        timestamptz NOT NULL
);
CREATE INDEX offer_alerts_by_due ON offer_alerts (due_at);
CREATE INDEX offer_alerts_by_day ON offer_alerts (store_id, business_date);

CREATE TABLE offer_quiet_periods (
    product_id    uuid NOT NULL,
    business_date date NOT NULL,
    kind          text NOT NULL,
    ends_at       timestamptz NOT NULL,
    PRIMARY KEY (product_id, business_date, kind)
);

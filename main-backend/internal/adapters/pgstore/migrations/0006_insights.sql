CREATE INDEX sales_ledger_by_time ON sales_ledger (store_id, recorded_at);

-- Each ledger transaction leaves a marker. Ids commit out of order, so a highest id could not tell what is verified.
CREATE TABLE ledger_markers (
    store_id uuid NOT NULL,
    minute   timestamptz NOT NULL
);
CREATE INDEX ledger_markers_by_minute ON ledger_markers (store_id, minute);

CREATE TABLE insight_streams (
    stream      text PRIMARY KEY,
    position    text, -- The checkpoint; NULL until there is a baseline.
    owner       uuid,
    epoch       bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    gaps        bigint NOT NULL DEFAULT 0
);
INSERT INTO insight_streams (stream) VALUES ('sales'), ('demand');

CREATE TABLE insight_seen_ticks (
    stream      text NOT NULL,
    id          bigint NOT NULL,
    occurred_at timestamptz NOT NULL,
    PRIMARY KEY (stream, id)
);
CREATE INDEX insight_seen_ticks_by_age ON insight_seen_ticks (occurred_at);

-- The lock that the consumer and the verifier share. Taking it raises the revision.
CREATE TABLE insight_stores (
    store_id uuid PRIMARY KEY,
    revision bigint NOT NULL
);

CREATE TABLE insight_minutes (
    store_id    uuid NOT NULL,
    minute      timestamptz NOT NULL,
    verified    boolean NOT NULL,
    corrections integer NOT NULL DEFAULT 0,
    revision    bigint NOT NULL,
    PRIMARY KEY (store_id, minute)
);
CREATE INDEX insight_minutes_by_revision ON insight_minutes (store_id, revision);
CREATE INDEX insight_minutes_unverified ON insight_minutes (minute) WHERE NOT verified;
CREATE INDEX insight_minutes_corrected ON insight_minutes (corrections) WHERE corrections > 0;

-- The prices and their trades are NULL in a minute that has only refunds.
CREATE TABLE sales_candles (
    store_id        uuid NOT NULL,
    product_id      uuid NOT NULL,
    minute          timestamptz NOT NULL,
    open            bigint,
    open_at         timestamptz,
    open_id         bigint,
    close           bigint,
    close_at        timestamptz,
    close_id        bigint,
    high            bigint,
    low             bigint,
    units           bigint NOT NULL,
    revenue         bigint NOT NULL,
    refunded_units  bigint NOT NULL,
    refunded_amount bigint NOT NULL,
    PRIMARY KEY (product_id, minute)
);
CREATE INDEX sales_candles_by_store ON sales_candles (store_id, minute);

CREATE TABLE demand_counts (
    product_id     uuid NOT NULL,
    minute         timestamptz NOT NULL,
    views          bigint NOT NULL,
    sold_out_views bigint NOT NULL,
    refused_orders bigint NOT NULL,
    PRIMARY KEY (product_id, minute)
);

CREATE TABLE insight_failures (
    id              uuid PRIMARY KEY,
    stream          text NOT NULL,
    position        text NOT NULL,
    payload         bytea,
    reason          text NOT NULL,
    recorded_at     timestamptz NOT NULL,
    delivery        text NOT NULL CHECK (delivery IN ('pending', 'delivered', 'exhausted')),
    attempts        integer NOT NULL,
    last_error      text NOT NULL,
    next_attempt_at timestamptz NOT NULL DEFAULT now(),
    repair          text NOT NULL CHECK (repair IN ('open', 'verified', 'dismissed')),
    UNIQUE (stream, position)
);
CREATE INDEX insight_failures_to_deliver ON insight_failures (next_attempt_at) WHERE delivery = 'pending';
CREATE INDEX insight_failures_by_repair ON insight_failures (repair, id);

-- A queue: a row is deleted as soon as Kafka has it.
CREATE TABLE outbox (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    ordering_key text        NOT NULL,
    envelope     bytea       NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp()
) WITH (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 5000,
    -- Truncating takes an exclusive lock, which would stall business transactions.
    vacuum_truncate = false
);

CREATE TABLE outbox_lease (
    singleton  boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    holder     text        NOT NULL,
    expires_at timestamptz NOT NULL
);
INSERT INTO outbox_lease (holder, expires_at) VALUES ('', '-infinity');

CREATE TABLE processed_events (
    topic        text        NOT NULL,
    event_id     text        NOT NULL,
    processed_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (topic, event_id)
);
CREATE INDEX processed_events_by_age ON processed_events (processed_at);

-- Key, payload and headers are bytes, because a message may be dead for not being text.
CREATE TABLE dead_letters (
    id          uuid PRIMARY KEY,
    topic       text        NOT NULL,
    key         bytea       NOT NULL,
    payload     bytea       NOT NULL,
    headers     jsonb       NOT NULL,
    reason      text        NOT NULL,
    attempts    bigint      NOT NULL,
    status      text        NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'replayed', 'discarded')),
    received_at timestamptz NOT NULL DEFAULT now(),
    resolved_at timestamptz,
    resolved_by text
);
CREATE INDEX dead_letters_by_status ON dead_letters (status, received_at, id);

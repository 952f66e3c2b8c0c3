-- An event is written in the transaction that causes it, so it has no foreign key to lock a row with.
CREATE TABLE store_events (
    serial            bigint GENERATED ALWAYS AS IDENTITY,
    id                uuid PRIMARY KEY,
    position          bigint, -- Given after the commit. A test event has 0, and no store or owner.
    type              text NOT NULL,
    occurred_at       timestamptz NOT NULL,
    store_id          uuid,
    owner_id          uuid,
    store_external_id text NOT NULL DEFAULT '',
    facts             json NOT NULL DEFAULT '{}',
    skus              json -- By product id.
);
-- No index starts with position: a reader of one store must never be led through the events of all.
CREATE INDEX store_events_by_store ON store_events (store_id, position);
CREATE INDEX store_events_unpublished ON store_events (serial) WHERE position IS NULL;
CREATE INDEX store_events_by_age ON store_events (occurred_at);

-- Its one row is also the lock under which positions are given.
CREATE TABLE event_feed (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    head     bigint NOT NULL,
    pruned   bigint NOT NULL
);
INSERT INTO event_feed (head, pruned) VALUES (1, 0);

CREATE TABLE webhook_endpoints (
    id            uuid PRIMARY KEY,
    owner_id      uuid NOT NULL REFERENCES accounts,
    url           text NOT NULL,
    event_types   text[] NOT NULL, -- Empty for all, like store_ids.
    store_ids     uuid[] NOT NULL,
    status        text NOT NULL CHECK (status IN ('enabled', 'gone', 'kept_failing')),
    created_at    timestamptz NOT NULL,
    failures      integer NOT NULL,
    failing_since timestamptz,
    paused_until  timestamptz,
    lease         uuid,
    leased_until  timestamptz
) WITH (fillfactor = 70);
CREATE INDEX webhook_endpoints_by_owner ON webhook_endpoints (owner_id, id);

CREATE TABLE webhook_secrets (
    serial      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    endpoint_id uuid NOT NULL REFERENCES webhook_endpoints ON DELETE CASCADE,
    key_name    text NOT NULL,
    ciphertext  bytea NOT NULL,
    expires_at  timestamptz
);
CREATE INDEX webhook_secrets_by_endpoint ON webhook_secrets (endpoint_id, serial);
CREATE INDEX webhook_secrets_by_expiry ON webhook_secrets (expires_at) WHERE expires_at IS NOT NULL;

-- With a foreign key to the endpoint, deleting a busy one would hold up the publishing of everyone's events.
CREATE TABLE webhook_deliveries (
    serial          bigint GENERATED ALWAYS AS IDENTITY,
    event_id        uuid NOT NULL REFERENCES store_events ON DELETE CASCADE,
    endpoint_id     uuid NOT NULL,
    status          text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'succeeded', 'failed')),
    attempts        integer NOT NULL DEFAULT 0,
    tries           integer NOT NULL DEFAULT 0,
    next_attempt_at timestamptz CHECK ((next_attempt_at IS NOT NULL) = (status = 'pending')),
    last_attempt_at timestamptz,
    last_status     integer NOT NULL DEFAULT 0,
    last_problem    text NOT NULL DEFAULT '',
    PRIMARY KEY (event_id, endpoint_id)
);
CREATE INDEX webhook_deliveries_by_endpoint ON webhook_deliveries (endpoint_id, serial);
CREATE INDEX webhook_deliveries_by_status ON webhook_deliveries (endpoint_id, status, serial) WHERE status <> 'succeeded';
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (endpoint_id, next_attempt_at, serial) WHERE status = 'pending';

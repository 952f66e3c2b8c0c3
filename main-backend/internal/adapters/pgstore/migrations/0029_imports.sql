CREATE TABLE imports (
    id          uuid PRIMARY KEY,
    account_id  uuid NOT NULL REFERENCES accounts, -- The sender, or the owner of the key.
    key_id      uuid,
    language    text NOT NULL,
    status      text NOT NULL CHECK (status IN ('invalid', 'ready', 'applying', 'applied', 'failed')),
    failure     text NOT NULL,
    summary     jsonb NOT NULL,
    store_ids   uuid[] NOT NULL,
    digest      bytea NOT NULL,
    book        bytea, -- The rows to apply, as JSON. It is null once they are no longer needed.
    done        integer NOT NULL,
    attempt     integer NOT NULL,
    leased_until timestamptz,
    created_at  timestamptz NOT NULL,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX imports_by_account ON imports (account_id, id);
CREATE INDEX imports_by_expiry ON imports (expires_at);
CREATE INDEX imports_by_store ON imports USING gin (store_ids);
CREATE UNIQUE INDEX imports_under_way ON imports (account_id) WHERE status = 'applying';

-- A preview's two lists, in parts of up to 100 items, so that a large one is few rows.
CREATE TABLE import_lists (
    import_id uuid NOT NULL REFERENCES imports ON DELETE CASCADE,
    list      text NOT NULL CHECK (list IN ('changes', 'problems')),
    part      integer NOT NULL,
    items     bytea NOT NULL,
    PRIMARY KEY (import_id, list, part)
);

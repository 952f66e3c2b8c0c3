CREATE TABLE accounts (
    id                      uuid PRIMARY KEY,
    role                    text NOT NULL CHECK (role IN ('customer', 'seller')),
    provider                text NOT NULL,
    subject                 text, -- NULL once the account is anonymous.
    unlink_key_name         text,
    unlink_token            bytea,
    language                text NOT NULL,
    email                   text NOT NULL,
    email_verified          boolean NOT NULL,
    confirmation_email      text NOT NULL,
    confirmation_digest     bytea UNIQUE,
    confirmation_expires_at timestamptz,
    created_at              timestamptz NOT NULL,
    erase_at                timestamptz, -- Set while the account is withdrawn.
    erased_at               timestamptz,
    UNIQUE (provider, subject, role)
);
CREATE INDEX accounts_due_for_erasure ON accounts (erase_at) WHERE erase_at IS NOT NULL AND erased_at IS NULL;

CREATE TABLE profiles (
    customer_id uuid PRIMARY KEY REFERENCES accounts,
    nickname    text NOT NULL,
    phone       text NOT NULL,
    menus       jsonb NOT NULL,
    nutrition   jsonb NOT NULL,
    allergens   jsonb NOT NULL,
    toppings    jsonb NOT NULL
);

CREATE TABLE provider_unlinks (
    id              uuid PRIMARY KEY,
    provider        text NOT NULL,
    subject         text NOT NULL,
    unlink_key_name text,
    unlink_token    bytea,
    next_attempt_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE sign_in_attempts (
    state_digest bytea PRIMARY KEY,
    provider     text NOT NULL,
    role         text NOT NULL,
    verifier     text NOT NULL,
    return_to    text NOT NULL,
    expires_at   timestamptz NOT NULL
);
CREATE INDEX sign_in_attempts_by_expiry ON sign_in_attempts (expires_at);

CREATE TABLE logins (
    key_digest   bytea PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts,
    token_digest bytea NOT NULL,
    expires_at   timestamptz NOT NULL
);
CREATE INDEX logins_by_account ON logins (account_id);
CREATE INDEX logins_by_expiry ON logins (expires_at);

CREATE TABLE idempotency_keys (
    caller         text NOT NULL,
    key            text NOT NULL,
    request_digest bytea,
    answer         bytea,
    expires_at     timestamptz NOT NULL,
    PRIMARY KEY (caller, key)
);
CREATE INDEX idempotency_keys_by_expiry ON idempotency_keys (expires_at);

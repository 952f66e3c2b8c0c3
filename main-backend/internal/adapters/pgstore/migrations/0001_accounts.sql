CREATE TABLE accounts (
    id               uuid PRIMARY KEY,
    role             text NOT NULL CHECK (role IN ('customer', 'seller')),
    provider         text NOT NULL,
    subject          text,
    email            text NOT NULL,
    email_verified   boolean NOT NULL,
    unlink_key_name  text,
    unlink_token     bytea,
    created_at       timestamptz NOT NULL,
    withdrawn_at     timestamptz,
    UNIQUE (provider, subject, role)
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

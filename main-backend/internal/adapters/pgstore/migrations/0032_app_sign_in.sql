-- Nobody recorded when the logins that exist began, or on what.
ALTER TABLE logins
    ADD salt         bytea,
    ADD client_id    text NOT NULL DEFAULT '',
    ADD browser      text NOT NULL DEFAULT '',
    ADD system       text NOT NULL DEFAULT '',
    ADD created_at   timestamptz,
    ADD refreshed_at timestamptz;

ALTER TABLE sign_in_attempts
    ADD app      jsonb, -- The request of the app that has begun the sign-in.
    ADD nickname text NOT NULL DEFAULT '';

CREATE TABLE app_codes (
    code_digest  bytea PRIMARY KEY,
    client_id    text NOT NULL,
    redirect_uri text NOT NULL,
    challenge    text NOT NULL,
    account_id   uuid NOT NULL REFERENCES accounts,
    system       text NOT NULL,
    restored     boolean NOT NULL,
    expires_at   timestamptz NOT NULL,
    used         boolean NOT NULL,
    login_digest bytea
);
CREATE INDEX app_codes_by_account ON app_codes (account_id);
CREATE INDEX app_codes_by_expiry ON app_codes (expires_at);

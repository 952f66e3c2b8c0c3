-- The address is sealed, since whoever has it can recognise the device. Its digest finds it again.
CREATE TABLE push_devices (
    id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id     uuid NOT NULL,
    login_digest   bytea NOT NULL REFERENCES logins ON DELETE CASCADE,
    kind           text NOT NULL,
    address_digest bytea NOT NULL UNIQUE,
    key_name       text NOT NULL,
    ciphertext     bytea NOT NULL,
    registered_at  timestamptz NOT NULL
);
CREATE INDEX push_devices_by_account ON push_devices (account_id);
CREATE INDEX push_devices_by_login ON push_devices (login_digest);

-- No foreign keys, or a sign-out could fail the order that queues a push. One that has lost its device or notice is dropped when it is due.
CREATE TABLE pushes (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    device_id       uuid NOT NULL,
    notice_id       uuid NOT NULL,
    advert          boolean NOT NULL DEFAULT false,
    reminder        boolean NOT NULL DEFAULT false,
    attempts        integer NOT NULL DEFAULT 0,
    next_attempt_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX pushes_by_next_attempt ON pushes (advert, next_attempt_at);

ALTER TABLE mails ADD advert boolean NOT NULL DEFAULT false;
DROP INDEX mails_by_next_attempt;
CREATE INDEX mails_by_next_attempt ON mails (advert, next_attempt_at);

-- The id is that of the owner's notice of a new order, and the copies are those of the staff.
CREATE TABLE order_reminders (
    id       uuid PRIMARY KEY,
    copy_ids uuid[] NOT NULL,
    due_at   timestamptz NOT NULL
);
CREATE INDEX order_reminders_by_due ON order_reminders (due_at, id);

CREATE TABLE notice_switches (
    account_id uuid NOT NULL,
    kind       text NOT NULL,
    channel    text NOT NULL,
    is_on      boolean NOT NULL,
    PRIMARY KEY (account_id, kind, channel)
);

-- An account's latest row counts. Rows are only added, until the account is erased.
CREATE TABLE advert_consents (
    serial     bigint GENERATED ALWAYS AS IDENTITY,
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    account_id uuid NOT NULL,
    adverts    boolean NOT NULL,
    night      boolean NOT NULL,
    decided_at timestamptz NOT NULL
);
CREATE INDEX advert_consents_by_account ON advert_consents (account_id, serial);

CREATE FUNCTION refuse_advert_consent_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'advert_consents is append-only';
END $$;
CREATE TRIGGER advert_consents_append_only BEFORE UPDATE ON advert_consents EXECUTE FUNCTION refuse_advert_consent_change();

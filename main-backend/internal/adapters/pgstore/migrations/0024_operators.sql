CREATE TABLE operators (
    id           uuid        PRIMARY KEY,
    name         text        NOT NULL,
    role         text        NOT NULL,
    token_digest bytea       NOT NULL UNIQUE,
    added_by     text        NOT NULL,
    added_at     timestamptz NOT NULL,
    revoked_at   timestamptz
);
CREATE UNIQUE INDEX operators_by_name ON operators (lower(name)) WHERE revoked_at IS NULL;

-- What counts against the support role's limits.
CREATE TABLE limited_refunds (
    operator text   NOT NULL,
    day      date   NOT NULL,
    order_id uuid   NOT NULL,
    amount   bigint NOT NULL
);
CREATE INDEX limited_refunds_by_operator ON limited_refunds (operator, day);
CREATE INDEX limited_refunds_by_order ON limited_refunds (order_id);

ALTER TABLE accounts ADD blocked_until timestamptz;

CREATE TABLE blocks (
    id         uuid        PRIMARY KEY,
    account_id uuid        NOT NULL REFERENCES accounts,
    reason     text        NOT NULL,
    operator   text        NOT NULL,
    blocked_at timestamptz NOT NULL,
    ends_at    timestamptz NOT NULL,
    lifted_at  timestamptz,
    mark       bytea -- It recognises the person if they join again. NULL once the block has ended.
);
CREATE INDEX blocks_by_account ON blocks (account_id, id);
CREATE INDEX blocks_by_mark ON blocks (mark) WHERE mark IS NOT NULL;
CREATE INDEX blocks_by_end ON blocks (ends_at) WHERE mark IS NOT NULL;

CREATE TABLE block_key (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    key_name   text  NOT NULL,
    ciphertext bytea NOT NULL
);

-- The operators' search. Older phone numbers are stored with or without Korea's code.
CREATE FUNCTION phone_key(phone text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(regexp_replace(phone, '[^0-9+]', '', 'g'), '^(\+820?|0)', '');
CREATE FUNCTION nickname_key(nickname text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN lower(replace(normalize(nickname, NFKC), ' ', ''));

CREATE INDEX accounts_by_email ON accounts (lower(email)) WHERE email <> '';
CREATE INDEX profiles_by_phone ON profiles (phone_key(phone)) WHERE phone <> '';
CREATE INDEX profiles_by_nickname ON profiles (nickname_key(nickname) COLLATE "C") WHERE nickname <> '';
CREATE INDEX stores_by_registration ON stores (registration_number, id) WHERE registration_number <> '';
DROP INDEX orders_by_pickup_code;
CREATE UNIQUE INDEX orders_by_pickup_code ON orders (pickup_code, store_id) WHERE pickup_code IS NOT NULL;

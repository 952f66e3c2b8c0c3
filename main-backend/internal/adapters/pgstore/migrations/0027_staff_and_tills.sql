-- A row stays after its removal, so that an order's timeline can still name who acted.
CREATE TABLE store_members (
    store_id   uuid NOT NULL REFERENCES stores,
    member_id  uuid NOT NULL, -- A seller's account, or an API key.
    is_key     boolean NOT NULL,
    role       text NOT NULL CHECK (role IN ('counter', 'manager')),
    name       text NOT NULL,
    joined_at  timestamptz NOT NULL,
    removed_at timestamptz,
    PRIMARY KEY (store_id, member_id)
);
CREATE INDEX store_members_by_member ON store_members (member_id, store_id);

CREATE TABLE invitations (
    id            uuid PRIMARY KEY,
    owner_id      uuid NOT NULL REFERENCES accounts,
    store_ids     uuid[] NOT NULL,
    role          text NOT NULL CHECK (role IN ('counter', 'manager')),
    name          text NOT NULL,
    secret_digest bytea NOT NULL UNIQUE,
    expires_at    timestamptz NOT NULL,
    used_by       uuid
);
CREATE INDEX invitations_by_owner ON invitations (owner_id, id);
CREATE INDEX invitations_by_expiry ON invitations (expires_at);

CREATE TABLE api_keys (
    id            uuid PRIMARY KEY,
    owner_id      uuid NOT NULL REFERENCES accounts,
    store_ids     uuid[] NOT NULL,
    role          text NOT NULL CHECK (role IN ('counter', 'manager')),
    name          text NOT NULL,
    secret_digest bytea NOT NULL UNIQUE,
    created_at    timestamptz NOT NULL,
    last_used_at  timestamptz,
    revoked_at    timestamptz
);
CREATE INDEX api_keys_by_owner ON api_keys (owner_id, id);

ALTER TABLE stores ADD external_id text NOT NULL DEFAULT '';
CREATE UNIQUE INDEX stores_by_external_id ON stores (seller_id, external_id) WHERE external_id <> '';

ALTER TABLE products ADD sku text NOT NULL DEFAULT '';
CREATE UNIQUE INDEX products_on_sale_by_sku ON products (store_id, sku) WHERE sku <> '' AND retired_at IS NULL;
CREATE INDEX products_by_sku ON products (store_id, sku) WHERE sku <> '';

-- The latest count of each product. One for a day that has not opened takes the place of the daily quantity.
CREATE TABLE stock_counts (
    product_id    uuid PRIMARY KEY REFERENCES products,
    business_date date NOT NULL,
    available     integer NOT NULL,
    as_of         timestamptz NOT NULL
);

ALTER TABLE business_days ADD closed_by uuid;

-- A store's earlier accounts stay, for the payments that are pinned to them.
CREATE TABLE merchant_accounts (
    store_id         uuid        NOT NULL,
    portone_store_id text        NOT NULL,
    channel_key      text        NOT NULL,
    key_name         text        NOT NULL,
    sealed_secrets   bytea       NOT NULL,
    -- The store's current account is the one with the highest revision.
    revision         bigserial   NOT NULL,
    rejected         boolean     NOT NULL DEFAULT false,
    listed_until     timestamptz NOT NULL DEFAULT now(),
    reconcile_at     timestamptz NOT NULL DEFAULT 'epoch',
    PRIMARY KEY (store_id, portone_store_id)
);
CREATE INDEX merchant_accounts_to_reconcile ON merchant_accounts (reconcile_at);

CREATE TABLE store_withdrawals (
    store_id    uuid PRIMARY KEY,
    received_at timestamptz NOT NULL DEFAULT now()
);

-- The marketplace's own accounts are in merchant_accounts, under the highest uuid in place of a store's id.
ALTER TABLE payments ADD on_marketplace boolean NOT NULL DEFAULT false;
ALTER TABLE merchant_accounts ADD replaced_at timestamptz, ADD test_mode boolean NOT NULL DEFAULT false;

CREATE TABLE payout_accounts (
    store_id        uuid        PRIMARY KEY,
    key_name        text        NOT NULL,
    -- The bank account, and the one that is to replace it.
    sealed_accounts bytea       NOT NULL,
    changes_at      timestamptz,
    -- Whether the store sells on the marketplace's account although it has its own.
    preferred       boolean     NOT NULL,
    -- When a change that is due may next be taken to PortOne, in real time.
    next_attempt_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX payout_accounts_changing ON payout_accounts (changes_at) WHERE changes_at IS NOT NULL;

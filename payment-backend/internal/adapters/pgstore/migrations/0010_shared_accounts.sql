-- The owner who has saved this account for several stores. Those rows have one secret, one listing and one webhook address.
ALTER TABLE merchant_accounts ADD shared_by uuid;
CREATE INDEX merchant_accounts_shared ON merchant_accounts (shared_by, portone_store_id, store_id) WHERE shared_by IS NOT NULL;

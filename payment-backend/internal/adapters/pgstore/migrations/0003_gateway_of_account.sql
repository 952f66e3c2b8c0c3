-- The gateway behind the channel key, in PortOne's name. Empty while it is unknown.
ALTER TABLE merchant_accounts ADD COLUMN pg_provider text NOT NULL DEFAULT '';

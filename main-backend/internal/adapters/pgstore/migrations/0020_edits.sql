-- A revision rises with each edit, so that a second device cannot undo one unseen.
ALTER TABLE stores
    ADD revision          bigint NOT NULL DEFAULT 1,
    ADD secret_rejected   boolean NOT NULL DEFAULT false, -- As payment-backend last reported it.
    ADD secret_changed_at timestamptz;
ALTER TABLE products
    ADD revision bigint NOT NULL DEFAULT 1,
    ADD image_id uuid;
CREATE INDEX stores_by_status ON stores (status, id) WHERE erased_at IS NULL;
-- Operators also look for the stores that customers cannot see.
CREATE INDEX stores_hidden_by_name ON stores USING gin (name_grams(name_key)) WHERE status <> 'published';

ALTER TABLE business_days ADD closed_by_suspension boolean NOT NULL DEFAULT false;
UPDATE business_days d SET closed_by_suspension = true FROM stores s
WHERE s.id = d.store_id AND s.status = 'suspended' AND d.closed_early_at IS NOT NULL AND d.closing_note = '' AND d.closes_at > now();

-- What became of the money of an order that has ended. Empty is not known.
ALTER TABLE notices ADD money text NOT NULL DEFAULT '';

-- An account keeps the language that it has, and an address that may have been confirmed here.
ALTER TABLE accounts
    ADD language_chosen boolean NOT NULL DEFAULT true,
    ADD email_chosen    boolean NOT NULL DEFAULT false;
UPDATE accounts SET email_chosen = true WHERE email_verified AND confirmation_email <> '';

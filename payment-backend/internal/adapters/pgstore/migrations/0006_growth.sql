-- About when the account last had a checkout. One that is idle is reconciled less often.
ALTER TABLE merchant_accounts ADD COLUMN active_at timestamptz;
UPDATE merchant_accounts SET active_at = now();

ALTER TABLE payments
    -- How often PortOne has been asked since the cart expired.
    ADD COLUMN cart_late_polls integer NOT NULL DEFAULT 0,
    -- An operator's decision on a charge that no order knows.
    ADD COLUMN verdict         text CHECK (verdict IN ('refund', 'keep'));

DROP INDEX payments_with_refund_due;
CREATE INDEX payments_with_refund_due ON payments (store_id, refund_due_at) WHERE refund_status = 'pending';
CREATE INDEX payments_by_change ON payments (store_id, changed_at);

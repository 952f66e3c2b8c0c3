-- The stores whose secret has been rejected, accepted again or replaced, and that main-backend has yet to hear of.
CREATE TABLE secret_changes (
    store_id   uuid PRIMARY KEY,
    changed_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
INSERT INTO secret_changes SELECT DISTINCT store_id FROM merchant_accounts WHERE rejected;

-- Stored totals include their console refunds already, so none of those counts as added.
-- A pending refund that has an error kind is being retried by payment-backend.
ALTER TABLE orders
    ADD COLUMN console_refunded    bigint  NOT NULL DEFAULT 0,
    ADD COLUMN refund_taken_over   boolean NOT NULL DEFAULT false,
    ADD COLUMN report_sequence     bigint  NOT NULL DEFAULT 0,
    ADD COLUMN payment_unconfirmed boolean NOT NULL DEFAULT false;

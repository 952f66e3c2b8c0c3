ALTER TABLE payments
    -- The part of refunded that adds to what Lastcall asked for.
    ADD COLUMN console_refunded            bigint  NOT NULL DEFAULT 0 CHECK (console_refunded BETWEEN 0 AND refunded),
    ADD COLUMN cancellation_ids            jsonb   NOT NULL DEFAULT '[]',
    ADD COLUMN transfers                   jsonb   NOT NULL DEFAULT '[]',
    ADD COLUMN instruction_tax_free        bigint  NOT NULL DEFAULT 0,
    ADD COLUMN instruction_cancellation_id text    NOT NULL DEFAULT '',

    -- A pending refund that has an error_kind is being retried.
    ADD COLUMN refund_debts                jsonb   NOT NULL DEFAULT '[]',
    ADD COLUMN refund_retries              integer NOT NULL DEFAULT 0,
    ADD COLUMN refund_retry_at             timestamptz,
    ADD COLUMN refund_taken_over_by        text    NOT NULL DEFAULT '',

    -- A signed webhook that said "paid" when PortOne could not be asked.
    ADD COLUMN evidence_status             text CHECK (evidence_status IN ('reported', 'unconfirmed', 'resolved')),
    ADD COLUMN evidence_transaction_id     text    NOT NULL DEFAULT '',
    ADD COLUMN evidence_received_at        timestamptz,
    ADD COLUMN evidence_closed_by          text    NOT NULL DEFAULT '',

    ADD COLUMN news_sequence               bigint  NOT NULL DEFAULT 0,
    ADD COLUMN news_unacknowledged_since   timestamptz;

-- Stored totals include their console refunds. Each total is therefore a debt that any console refund pays, and nothing is sent twice.
-- Refunds that failed before are not retried by themselves: an operator may be paying them by hand.
-- 'owed' is 0 where the debt may have changed since its first failure, so that settling needs the amount. It cannot have changed if it is one unit's
-- price, or if the workers have taken no more turns than one failure needs.
UPDATE payments SET
    refund_debts = jsonb_build_array(jsonb_build_object(
        'requested', refund_total, 'owed', CASE WHEN refunded + settled_outside = 0 AND (
            refund_total <= (SELECT min((line -> 'unit_price')::bigint) FROM jsonb_array_elements(cart_lines) line)
            OR refund_claim <= CASE WHEN refund_status <> 'failed' THEN 0 WHEN error_kind = 'provider_refused' THEN 3 ELSE 1 END
        ) THEN least(refund_total, charged) ELSE 0 END)),
    transfers = CASE WHEN settled_outside > 0 THEN jsonb_build_array(jsonb_build_object('amount', settled_outside, 'completed', refund_total)) ELSE transfers END,
    -- Their events may have been discarded.
    news_unacknowledged_since = CASE WHEN refund_reason = 'console' OR settled_outside > 0 THEN 'epoch'::timestamptz END
WHERE refund_total > 0;

CREATE INDEX payments_with_retry_due ON payments (refund_retry_at) WHERE refund_retry_at IS NOT NULL;
CREATE INDEX payments_with_news ON payments (news_unacknowledged_since) WHERE news_unacknowledged_since IS NOT NULL;
CREATE INDEX payments_unconfirmed ON payments (id) WHERE evidence_status = 'unconfirmed';

-- One row for each order that reached checkout, so one lock covers its cart, charge and refund.
-- Rows are never deleted. Amounts are running totals.
CREATE TABLE payments (
    id                   text COLLATE "C" PRIMARY KEY,
    order_id             uuid        NOT NULL UNIQUE,
    customer_id          uuid        NOT NULL,
    store_id             uuid        NOT NULL,
    portone_store_id     text        NOT NULL,

    cart_status          text        NOT NULL CHECK (cart_status IN ('open', 'paid', 'expired')),
    checkout_number      integer     NOT NULL,
    cart_amount          bigint      NOT NULL CHECK (cart_amount > 0),
    cart_currency        text        NOT NULL,
    cart_lines           jsonb       NOT NULL,
    cart_expires_at      timestamptz NOT NULL,
    declines_after       timestamptz,

    charged              bigint      NOT NULL CHECK (charged >= 0),
    charged_currency     text        NOT NULL,
    mismatch             boolean     NOT NULL,
    announced_at         timestamptz,
    -- Null until main-backend has acknowledged the charge.
    order_status         text,

    refund_status        text        NOT NULL CHECK (refund_status IN ('none', 'pending', 'completed', 'failed')),
    refund_total         bigint      NOT NULL CHECK (refund_total >= 0),
    refund_reason        text        NOT NULL,
    refunded             bigint      NOT NULL CHECK (refunded BETWEEN 0 AND charged),
    settled_outside      bigint      NOT NULL CHECK (settled_outside >= 0),
    settled_by           text        NOT NULL,
    settlement_note      text        NOT NULL,
    error_kind           text        NOT NULL,
    error_detail         text        NOT NULL,

    -- The request to PortOne whose outcome is not known yet. Its amount is 0 when there is none.
    instruction_number   integer     NOT NULL,
    instruction_amount   bigint      NOT NULL,
    instruction_balance  bigint      NOT NULL,
    instruction_deferred boolean     NOT NULL,
    refund_refusals      integer     NOT NULL,

    -- Whether the payment may still need its merchant's secrets.
    unfinished           boolean     NOT NULL,

    -- The workers' bookkeeping, in real time.
    cart_polled_at       timestamptz NOT NULL DEFAULT now(),
    refund_due_at        timestamptz NOT NULL DEFAULT now(),
    refund_claim         bigint      NOT NULL DEFAULT 0,
    refund_waits         integer     NOT NULL DEFAULT 0,
    refund_pending_since timestamptz NOT NULL DEFAULT now(),
    refund_traceparent   text        NOT NULL DEFAULT '',
    created_at           timestamptz NOT NULL DEFAULT now(),
    changed_at           timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX payments_with_open_cart ON payments (cart_polled_at) WHERE cart_status = 'open';
CREATE INDEX payments_unacknowledged ON payments (announced_at) WHERE announced_at IS NOT NULL AND order_status IS NULL;
CREATE INDEX payments_with_refund_due ON payments (refund_due_at) WHERE refund_status = 'pending';
CREATE INDEX payments_by_refund_status ON payments (refund_status, id) WHERE refund_status <> 'none';
CREATE INDEX payments_unfinished ON payments (store_id) WHERE unfinished;

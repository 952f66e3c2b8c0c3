ALTER TABLE payments
    ADD pay_method       text   NOT NULL DEFAULT '',
    ADD receipt_url      text   NOT NULL DEFAULT '', -- Emptied once the order has it.
    ADD console_tax_free bigint NOT NULL DEFAULT 0,
    ADD refund_steps     jsonb  NOT NULL DEFAULT '[]';

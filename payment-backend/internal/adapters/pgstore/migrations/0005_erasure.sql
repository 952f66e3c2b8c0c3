-- The payments whose customer or store has been erased.
CREATE TABLE payments_without_notes (
    payment_id text COLLATE "C" PRIMARY KEY
);
CREATE INDEX payments_with_note ON payments (id) WHERE settlement_note <> '';

CREATE INDEX payments_by_time_of_sale ON payments (store_id, announced_at) WHERE announced_at IS NOT NULL;

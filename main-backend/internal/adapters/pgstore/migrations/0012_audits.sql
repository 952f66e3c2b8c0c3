-- The mark starts every new payment id, so that a charge is known as this installation's even when its order is lost.
CREATE TABLE installation (
    payment_mark text NOT NULL
);
INSERT INTO installation SELECT 'LC' || string_agg(substr('ABCDEFGHIJKLMNOPQRSTUVWXYZ234567', 1 + floor(random() * 32)::integer, 1), '') FROM generate_series(1, 5);

-- The daily audits. One goes on over many passes of its job, store by store.
CREATE TABLE audits (
    number       bigint PRIMARY KEY,
    period_from  timestamptz NOT NULL,
    started_at   timestamptz NOT NULL,
    finished_at  timestamptz,
    last_store   uuid,
    report       jsonb NOT NULL,
    troubled     jsonb NOT NULL, -- For each store that was not found sound, since when.
    -- In real time.
    leased_until timestamptz NOT NULL DEFAULT '-infinity',
    saved_at     timestamptz NOT NULL DEFAULT now()
);
-- This one only says when the first is due, and where it starts.
INSERT INTO audits (number, period_from, started_at, finished_at, report, troubled) VALUES (0, now(), now(), now(), '{}', '{}');

-- An offer's row sums up its list, so that the one statement which frees units can reserve them too.
ALTER TABLE offers
    ADD reserved     integer NOT NULL DEFAULT 0,
    ADD waiting      integer NOT NULL DEFAULT 0,
    ADD wanted       integer NOT NULL DEFAULT 0, -- It stays when the list ends, as the demand that was not met.
    ADD least_wanted integer NOT NULL DEFAULT 0,
    ADD CONSTRAINT offers_reserve_free_units CHECK (reserved >= 0 AND held + sold + reserved <= quantity) NOT VALID;
CREATE INDEX offers_with_list ON offers (product_id, business_date) WHERE waiting > 0;

CREATE TABLE waiting_entries (
    serial        bigint GENERATED ALWAYS AS IDENTITY, -- Given under the offer's lock, so it is the order of joining.
    product_id    uuid NOT NULL,
    business_date date NOT NULL,
    customer_id   uuid NOT NULL REFERENCES accounts,
    store_id      uuid NOT NULL,
    quantity      integer NOT NULL,
    joined_at     timestamptz NOT NULL,
    PRIMARY KEY (customer_id, product_id, business_date)
);
CREATE INDEX waiting_entries_in_line ON waiting_entries (product_id, business_date, serial);

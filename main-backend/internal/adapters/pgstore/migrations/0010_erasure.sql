-- What is left of an erased customer while money may be owed to them.
CREATE TABLE kept_contacts (
    customer_id uuid PRIMARY KEY REFERENCES accounts,
    email       text NOT NULL,
    phone       text NOT NULL
);

-- Erased customers and stores that the operators' log and payment-backend have yet to learn of.
CREATE TABLE erasures_to_pass_on (
    id       uuid PRIMARY KEY,
    is_store boolean NOT NULL
);
INSERT INTO erasures_to_pass_on
SELECT id, false FROM accounts WHERE role = 'customer' AND subject IS NULL
UNION ALL
SELECT id, true FROM stores WHERE erased_at IS NOT NULL;

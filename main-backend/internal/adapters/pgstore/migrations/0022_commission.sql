CREATE TABLE usual_commission (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    basis_points integer NOT NULL,
    fixed        bigint  NOT NULL
);
INSERT INTO usual_commission (basis_points, fixed) VALUES (0, 0);

CREATE TABLE store_commissions (
    store_id     uuid    PRIMARY KEY REFERENCES stores,
    basis_points integer NOT NULL,
    fixed        bigint  NOT NULL
);

-- The stores whose seller has yet to be told of a new rate.
CREATE TABLE untold_commissions (store_id uuid PRIMARY KEY);

ALTER TABLE orders ADD fee bigint NOT NULL DEFAULT 0;
ALTER TABLE notices ADD basis_points integer NOT NULL DEFAULT 0;

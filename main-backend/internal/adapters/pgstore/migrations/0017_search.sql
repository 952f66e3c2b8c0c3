-- The keys get a new form. The program rebuilds them after this script, and the next one indexes them again.
DROP INDEX stores_by_name, products_by_name;
ALTER TABLE stores ADD place_key text NOT NULL DEFAULT '', DROP bname_key;

-- A Korean name is kept key by key, and pairs of keys are too common to tell names apart.
CREATE OR REPLACE FUNCTION name_grams(name text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT DISTINCT substr(name, start, size) FROM generate_series(1, length(name)) start, generate_series(1, 3) size);

-- An index can find what a list has, and not what it lacks. Unknown allergens give NULL.
CREATE FUNCTION allergens_absent(declared text[]) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN ARRAY(
    SELECT allergen FROM unnest('{egg,dairy,wheat,buckwheat,soy,peanut,tree_nut,fish,shellfish,crustacean,squid,pork,beef,chicken,peach,tomato,sulfite}'::text[]) allergen
    WHERE allergen <> ALL (declared));
ALTER TABLE products ADD free_of text[] GENERATED ALWAYS AS (allergens_absent(allergens)) STORED;

-- An index on the figures themselves would be rewritten by every order. in_stock changes only with the last unit.
ALTER TABLE offers
    ADD sells_until timestamptz, -- The day's end of pickup. NULL for days that were over before this column.
    ADD in_stock    boolean GENERATED ALWAYS AS (held + sold < quantity) STORED;
UPDATE offers o SET sells_until = d.pickup_ends_at
FROM stores s, LATERAL (SELECT * FROM business_days WHERE store_id = s.id ORDER BY business_date DESC LIMIT 1) d
WHERE (o.store_id, o.business_date) = (d.store_id, d.business_date);

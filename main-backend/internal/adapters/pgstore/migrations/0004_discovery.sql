-- Names are indexed by their characters and pairs of characters. pg_trgm needs three, and many Korean words have one or two.
CREATE FUNCTION name_grams(name text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN ARRAY(SELECT DISTINCT substr(name, start, size) FROM generate_series(1, length(name)) start, generate_series(1, 2) size);

CREATE INDEX stores_by_name ON stores USING gin (name_grams(name_key)) WHERE status = 'published';
CREATE INDEX products_by_name ON products USING gin (name_grams(name_key)) WHERE retired_at IS NULL;
CREATE INDEX stores_by_place ON stores USING gist (point(address_lng, address_lat)) WHERE status = 'published';
CREATE INDEX stores_by_sido ON stores (sido_key, id) WHERE status = 'published';
CREATE INDEX stores_by_sigungu ON stores (sigungu_key, id) WHERE status = 'published';
CREATE INDEX stores_by_bname ON stores (bname_key, id) WHERE status = 'published';

CREATE TABLE favourites (
    customer_id uuid NOT NULL REFERENCES accounts,
    store_id    uuid NOT NULL REFERENCES stores,
    added_at    timestamptz NOT NULL,
    PRIMARY KEY (customer_id, store_id)
);
CREATE INDEX favourites_by_store ON favourites (store_id);

CREATE TABLE image_removals (
    id     uuid PRIMARY KEY,
    due_at timestamptz NOT NULL
);

CREATE INDEX stores_by_name ON stores USING gin (name_grams(name_key)) WHERE status = 'published';
CREATE INDEX stores_by_place_name ON stores USING gin (name_grams(place_key)) WHERE status = 'published';
CREATE INDEX products_by_name ON products USING gin (name_grams(name_key)) WHERE retired_at IS NULL;
CREATE INDEX products_free_of ON products USING gin (free_of) WHERE retired_at IS NULL;
CREATE INDEX offers_in_stock ON offers (sells_until, store_id) WHERE in_stock AND sells_until IS NOT NULL;

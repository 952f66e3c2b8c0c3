-- While a change waits for its review, the new name and registration are here.
ALTER TABLE stores
    ADD vetted                                boolean NOT NULL DEFAULT false,
    ADD review_status                         text    NOT NULL DEFAULT '',
    ADD review_cause                          text    NOT NULL DEFAULT '',
    ADD review_requested_at                   timestamptz,
    ADD review_rejection                      text    NOT NULL DEFAULT '',
    ADD review_name                           text    NOT NULL DEFAULT '',
    ADD review_registration_number            text    NOT NULL DEFAULT '',
    ADD review_registration_business_name     text    NOT NULL DEFAULT '',
    ADD review_registration_representative    text    NOT NULL DEFAULT '',
    ADD review_registration_mail_order_number text    NOT NULL DEFAULT '',
    -- The sums of the ratings that count. The average is as rating.Score shows it.
    ADD rating_stars                          integer NOT NULL DEFAULT 0,
    ADD rating_count                          integer NOT NULL DEFAULT 0,
    ADD rating_average                        double precision
        GENERATED ALWAYS AS (CASE WHEN rating_count >= 5 THEN round(rating_stars::numeric / rating_count, 1) END) STORED;
ALTER TABLE stores ADD suspension_at timestamptz NOT NULL DEFAULT '0001-01-01 00:00+00';
UPDATE stores SET suspension_at = now() WHERE status = 'suspended';

UPDATE stores s SET vetted = true
WHERE 'published' IN (status, suspension_resumes_as) OR EXISTS (SELECT FROM business_days WHERE store_id = s.id);
CREATE INDEX stores_by_review ON stores (review_status, id) WHERE review_status <> '';
CREATE INDEX stores_by_rating ON stores (rating_average, id) WHERE status = 'published' AND rating_average IS NOT NULL;

-- The id is the order's. A row is deleted when it no longer counts.
CREATE TABLE ratings (
    id           uuid        PRIMARY KEY,
    store_id     uuid        NOT NULL,
    collected_at timestamptz NOT NULL,
    stars        integer     NOT NULL CHECK (stars BETWEEN 1 AND 5),
    tags         text[]      NOT NULL
);
CREATE INDEX ratings_by_store ON ratings (store_id);
CREATE INDEX ratings_by_age ON ratings (collected_at, id);

CREATE TABLE stores (
    id                             uuid PRIMARY KEY,
    seller_id                      uuid NOT NULL REFERENCES accounts,
    status                         text NOT NULL CHECK (status IN ('draft', 'published', 'suspended')),
    suspension_reason              text NOT NULL,
    suspension_resumes_as          text NOT NULL,
    name                           text NOT NULL,
    introduction                   text NOT NULL,
    phone                          text NOT NULL,
    address_postal_code            text NOT NULL,
    address_street                 text NOT NULL,
    address_detail                 text NOT NULL,
    address_sido                   text NOT NULL,
    address_sigungu                text NOT NULL,
    address_bname                  text NOT NULL,
    address_lat                    double precision NOT NULL,
    address_lng                    double precision NOT NULL,
    address_nearest_station        text NOT NULL,
    address_walking_minutes        integer,
    link_instagram                 text NOT NULL,
    link_facebook                  text NOT NULL,
    link_x                         text NOT NULL,
    link_homepage                  text NOT NULL,
    registration_number            text NOT NULL,
    registration_business_name     text NOT NULL,
    registration_representative    text NOT NULL,
    registration_mail_order_number text NOT NULL,
    time_zone                      text NOT NULL,
    hours                          jsonb NOT NULL,
    holidays                       jsonb NOT NULL,
    auto_accept                    boolean NOT NULL,
    no_show_policy                 text NOT NULL CHECK (no_show_policy IN ('keep', 'refund')),
    created_at                     timestamptz NOT NULL,
    next_opens_at                  timestamptz,
    erased_at                      timestamptz,
    images                         jsonb NOT NULL, -- Their ids, the main one first.
    -- The forms that searches compare.
    name_key                       text NOT NULL,
    sido_key                       text NOT NULL,
    sigungu_key                    text NOT NULL,
    bname_key                      text NOT NULL
);
CREATE INDEX stores_by_seller ON stores (seller_id, id);
CREATE INDEX stores_due_to_open ON stores (next_opens_at) WHERE next_opens_at IS NOT NULL;

CREATE TABLE business_days (
    store_id         uuid NOT NULL REFERENCES stores,
    business_date    date NOT NULL,
    opens_at         timestamptz NOT NULL,
    pickup_starts_at timestamptz NOT NULL,
    pickup_ends_at   timestamptz NOT NULL,
    closes_at        timestamptz NOT NULL,
    closed_early_at  timestamptz,
    closing_note     text NOT NULL,
    PRIMARY KEY (store_id, business_date),
    CHECK (opens_at <= pickup_starts_at AND pickup_starts_at < pickup_ends_at AND pickup_ends_at <= closes_at)
);
CREATE INDEX business_days_closed_early ON business_days (closes_at) WHERE closed_early_at IS NOT NULL;

CREATE TABLE products (
    id               uuid PRIMARY KEY,
    store_id         uuid NOT NULL REFERENCES stores,
    name             text NOT NULL,
    name_key         text NOT NULL,
    description      text NOT NULL,
    category         text NOT NULL,
    nutrition_tags   text[] NOT NULL,
    allergens        text[], -- NULL is unknown; empty is none.
    list_price       bigint NOT NULL,
    discount_percent integer NOT NULL,
    markdowns        jsonb NOT NULL,
    daily_quantity   integer NOT NULL,
    max_per_customer integer,
    created_at       timestamptz NOT NULL,
    retired_at       timestamptz
);
CREATE INDEX products_by_store ON products (store_id, id);

-- Room is left in each page because every order updates these rows.
CREATE TABLE offers (
    store_id      uuid NOT NULL,
    business_date date NOT NULL,
    product_id    uuid NOT NULL REFERENCES products,
    quantity      integer NOT NULL,
    held          integer NOT NULL DEFAULT 0,
    sold          integer NOT NULL DEFAULT 0,
    archived_sold integer NOT NULL DEFAULT 0, -- The part of sold whose orders have moved to the history.
    version       bigint NOT NULL DEFAULT 1,
    PRIMARY KEY (store_id, business_date, product_id),
    FOREIGN KEY (store_id, business_date) REFERENCES business_days,
    CONSTRAINT offers_not_oversold CHECK (held >= 0 AND sold >= 0 AND held + sold <= quantity)
) WITH (fillfactor = 70);

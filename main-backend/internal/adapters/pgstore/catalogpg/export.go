package catalogpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is a customer's favourites, and a seller's stores.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{Name: "favourites", Table: "favourites", Rows: "customer_id = ?0", Columns: "added_at, customer_id, store_id"},
		{
			Name: "stores", Table: "stores", Rows: "id = ANY (?2)",
			Columns: `id, seller_id, external_id, status, suspension_reason, suspension_at, name, introduction, phone, address_postal_code,
				address_street, address_detail, address_sido, address_sigungu, address_bname, address_lat, address_lng,
				address_nearest_station, address_walking_minutes, link_instagram, link_facebook, link_x, link_homepage,
				registration_number, registration_business_name, registration_representative, registration_mail_order_number, time_zone,
				hours, holidays, auto_accept, no_show_policy, created_at, images, review_status, review_cause, review_requested_at,
				review_rejection, review_name, review_registration_number, review_registration_business_name,
				review_registration_representative, review_registration_mail_order_number, rating_count, rating_average`,
		},
		{
			Name: "products", Table: "products", Rows: "store_id = ANY (?2)",
			Columns: `id, store_id, sku, name, description, category, nutrition_tags, allergens, free_of, list_price, discount_percent,
				markdowns, tax_free, daily_quantity, max_per_customer, image_id, created_at, retired_at`,
		},
		{
			Name: "business_days", Table: "business_days", Rows: "store_id = ANY (?2)",
			Columns: `business_date, store_id, opens_at, pickup_starts_at, pickup_ends_at, closes_at, closed_early_at, closing_note,
				closed_by_suspension, found_closed`,
			Cleaned: map[string]string{"recalls": "ARRAY(SELECT recall - 'by' FROM jsonb_array_elements(recalls) recall)"},
		},
	},
	Withheld: []pgstore.Withheld{
		{Table: "stores", As: pgstore.Bookkeeping, Columns: `suspension_resumes_as, next_opens_at, erased_at, name_key, sido_key, sigungu_key, place_key, reports_open_from,
				revision, secret_rejected, secret_changed_at, vetted, rating_stars`},
		{Table: "products", As: pgstore.Bookkeeping, Columns: "name_key, revision"},
		{Table: "business_days", As: pgstore.Bookkeeping, Columns: "new_incidents"},
		{Table: "business_days", As: pgstore.OtherPeoples, Columns: "closed_by"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

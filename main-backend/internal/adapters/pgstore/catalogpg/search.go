package catalogpg

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/search"
)

const earthRadiusM = 6_371_008.8

// latestDay is that of the store "s".
const latestDay = bun.Safe("SELECT * FROM business_days WHERE store_id = s.id ORDER BY business_date DESC LIMIT 1")

// filter narrows the stores "s" to those that match, distance apart.
func filter(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, q search.Query, now time.Time) error {
	if q.Sido != "" {
		stores.Where("s.sido_key = ?", q.Sido)
	}
	return errors.Join(
		filterBySigungu(ctx, db, stores, q.Sigungu), filterByPlace(ctx, db, stores, search.Words(q.Bname)),
		filterByRating(ctx, db, stores, q.MinRating),
		filterByDay(ctx, db, stores, q, now), filterByFood(ctx, db, stores, q, now), filterByText(ctx, db, stores, search.Words(q.Text)))
}

// fewMatches is where a condition turns from rare to common.
const fewMatches = 300

// narrowIfFew limits the stores "s" to the first list of candidates that is short. Each list has every match.
//
// An index finds every match of a rare condition at once. Sorting every match of a common one would take longer the more
// stores there are, so those are tried in the list's order until the page is full. The planner cannot make this choice:
// it takes the parts of a word for independent, and cannot know that today's stock is gone.
func narrowIfFew(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, lists ...pgstore.Fragment) error {
	for _, candidates := range lists {
		var ids []uuid.UUID
		if err := db.NewRaw("? LIMIT ?", candidates, fewMatches+1).Scan(ctx, &ids); err != nil || len(ids) <= fewMatches {
			stores.Where("s.id = ANY (?)", pgstore.UUIDs(ids))
			return err
		}
	}
	return nil
}

func filterByRating(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, least float64) error {
	if least == 0 {
		return nil
	}
	stores.Where("s.rating_average >= ?", least)
	return narrowIfFew(ctx, db, stores, bun.SafeQuery("SELECT id FROM stores WHERE status = 'published' AND rating_average >= ? ORDER BY rating_average", least))
}

// filterByDay joins the day "d", whose pickup has not ended.
func filterByDay(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, q search.Query, now time.Time) error {
	if !q.InStock && q.PickupAt.IsZero() {
		return nil
	}
	stores.Join("JOIN LATERAL (?) d ON d.closed_early_at IS NULL AND d.pickup_ends_at > ? AND NOT s.secret_rejected", latestDay, now)
	if !q.PickupAt.IsZero() {
		stores.Where("? BETWEEN d.pickup_starts_at AND d.pickup_ends_at", q.PickupAt)
	}
	return narrowIfFew(ctx, db, stores, bun.SafeQuery("SELECT stores_taking_orders(?, ?, ?)", now, bun.NullTime{Time: q.PickupAt}, fewMatches+1))
}

func filterByFood(ctx context.Context, db bun.IDB, stores *bun.SelectQuery, q search.Query, now time.Time) error {
	if q.FiltersFood() {
		stores.Where("EXISTS (?)", matchingProducts(stores, q))
	}
	if !q.InStock {
		return nil
	}
	// OFFSET keeps the planner from joining every offer that was ever made.
	stores.Where("EXISTS (? OFFSET 0)", matchingProducts(stores, q).
		Join("JOIN offers o ON o.store_id = s.id AND o.business_date = d.business_date AND o.product_id = p.id").Where("o.held + o.sold + o.reserved < o.quantity"))
	return narrowIfFew(ctx, db, stores,
		bun.SafeQuery("SELECT DISTINCT ON (sells_until, store_id) store_id FROM offers WHERE in_stock AND sells_until > ? ORDER BY sells_until, store_id", now))
}

func matchingProducts(stores *bun.SelectQuery, q search.Query) *bun.SelectQuery {
	products := stores.NewSelect().TableExpr("products p").Where("p.store_id = s.id AND p.retired_at IS NULL")
	if words := search.Words(q.Text); len(words) > 0 {
		products.Where("(?) OR (?)", hasWords("s", words), hasWords("p", words))
	}
	if len(q.Categories) > 0 {
		products.Where("p.category IN (?)", bun.List(q.Categories))
	}
	if len(q.NutritionTags) > 0 {
		products.Where("p.nutrition_tags @> ?", pgdialect.Array(q.NutritionTags))
	}
	if len(q.ExcludedAllergens) > 0 {
		products.Where("p.free_of @> ?", pgdialect.Array(q.ExcludedAllergens)) // NULL, unknown, does not pass.
	}
	return products
}

// filterByDistance finds candidates in the index by a box round the circle, and measures them along the great circle.
func filterByDistance(stores *bun.SelectQuery, lat, lng, radiusM float64) pgstore.Fragment {
	north := radiusM / earthRadiusM * 180 / math.Pi * 1.01
	east := north / math.Cos(min(math.Abs(lat)+north, 90)*math.Pi/180)
	if math.Abs(lng)+east > 180 { // The circle holds a pole or crosses the date line.
		east = 360
	}
	distance := bun.SafeQuery(`round(2 * ?2 * asin(least(1, sqrt(
		sind((s.address_lat - ?0) / 2) ^ 2 + cosd(?0) * cosd(s.address_lat) * sind((s.address_lng - ?1) / 2) ^ 2))))::bigint`,
		parenthesised(lat), parenthesised(lng), earthRadiusM)
	stores.Where("point(s.address_lng, s.address_lat) <@ box(point(?, ?), point(?, ?)) AND ? <= ?",
		lng-east, lat-north, lng+east, lat+north, distance, radiusM)
	return distance
}

func parenthesised(number float64) pgstore.Fragment { return bun.SafeQuery("(?)::float8", number) }

package pgstore

import (
	"math"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/domain/search"
)

const earthRadiusM = 6_371_008.8

// latestDay is that of the store "s".
const latestDay = bun.Safe("SELECT * FROM business_days WHERE store_id = s.id ORDER BY business_date DESC LIMIT 1")

// filter narrows the stores "s" to those that match, names apart. It also returns their distance, or nil if none was asked for.
func filter(stores *bun.SelectQuery, q search.Query, now time.Time) (_ *bun.SelectQuery, distance fragment) {
	for column, key := range map[bun.Ident]string{"s.sido_key": q.Sido, "s.sigungu_key": q.Sigungu, "s.bname_key": q.Bname} {
		if key != "" {
			stores.Where("? = ?", column, key)
		}
	}
	if q.InStock || !q.PickupAt.IsZero() {
		stores.Join("JOIN LATERAL (?) d ON d.closed_early_at IS NULL AND d.pickup_ends_at > ?", latestDay, now)
	}
	if !q.PickupAt.IsZero() {
		stores.Where("? BETWEEN d.pickup_starts_at AND d.pickup_ends_at", q.PickupAt)
	}
	filterByFood(stores, q)
	if q.Nearby() {
		distance = filterByDistance(stores, *q.Lat, *q.Lng, float64(q.RadiusM))
	}
	return stores, distance
}

func filterByFood(stores *bun.SelectQuery, q search.Query) {
	if len(q.Categories)+len(q.NutritionTags)+len(q.ExcludedAllergens) == 0 && !q.InStock {
		return
	}
	products := stores.NewSelect().TableExpr("products p").Where("p.store_id = s.id AND p.retired_at IS NULL")
	if words := q.Words(); len(words) > 0 {
		products.Where("(?) OR (?)", hasWords("s", words), hasWords("p", words))
	}
	if len(q.Categories) > 0 {
		products.Where("p.category IN (?)", bun.List(q.Categories))
	}
	if len(q.NutritionTags) > 0 {
		products.Where("p.nutrition_tags @> ?", pgdialect.Array(q.NutritionTags))
	}
	if len(q.ExcludedAllergens) > 0 {
		products.Where("NOT p.allergens && ?", pgdialect.Array(q.ExcludedAllergens)) // NULL, unknown, does not pass.
	}
	if q.InStock {
		products.Join("JOIN offers o ON o.store_id = p.store_id AND o.product_id = p.id").
			Where("o.business_date = d.business_date AND o.held + o.sold < o.quantity")
	}
	stores.Where("EXISTS (?)", products)
}

// filterByDistance finds candidates in the index by a box round the circle, and measures them along the great circle.
func filterByDistance(stores *bun.SelectQuery, lat, lng, radiusM float64) fragment {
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

func parenthesised(number float64) fragment { return bun.SafeQuery("(?)::float8", number) }

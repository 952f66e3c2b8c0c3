// Package search is what a customer looks for.
package search

import (
	"cmp"
	"strings"
	"time"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	defaultRadiusM = 3000
	maxRadiusM     = 50_000
	// KeptSearches is how many of a customer's searches are remembered.
	KeptSearches = 10
)

// Query selects published stores by each field that is not zero. The food filters must all hold for one product.
type Query struct {
	Lat, Lng *float64
	RadiusM  int

	Sido, Sigungu, Bname string
	// Text has words that must each be in the store's place, or else all in its name or all in that product's.
	Text string

	// Categories holds for any of them, and NutritionTags for all.
	Categories    []food.Category
	NutritionTags []food.NutritionTag
	// ExcludedAllergens also leaves out a product whose allergens are unknown.
	ExcludedAllergens []food.Allergen
	InStock           bool

	PickupAt time.Time
	// MinRating also leaves out a store whose rating is not shown.
	MinRating float64
}

// Parse returns the query in its normal form.
func Parse(q Query) (Query, error) {
	var bad fault.Fields
	q.Sido = store.ProvinceKey(Key(text.Optional(&bad, "sido", q.Sido, 40)))
	q.Sigungu = text.Optional(&bad, "sigungu", q.Sigungu, 40)
	q.Bname = text.Optional(&bad, "bname", q.Bname, 40)
	q.Text = strings.Join(strings.Fields(text.Optional(&bad, "q", q.Text, 80)), " ")
	q.Categories = text.Choices(&bad, "category", q.Categories, food.Categories)
	q.NutritionTags = text.Choices(&bad, "nutrition_tag", q.NutritionTags, food.NutritionTags)
	q.ExcludedAllergens = text.Choices(&bad, "exclude_allergen", q.ExcludedAllergens, food.Allergens)
	if inRange := q.MinRating >= 1 && q.MinRating <= 5; q.MinRating != 0 && !inRange {
		bad.Add("min_rating", "must be from 1 to 5")
	}
	if q.Lat != nil || q.Lng != nil || q.RadiusM != 0 {
		q.RadiusM = cmp.Or(q.RadiusM, defaultRadiusM)
		checkDegrees(&bad, "lat", q.Lat, 90)
		checkDegrees(&bad, "lng", q.Lng, 180)
		if q.RadiusM < 1 || q.RadiusM > maxRadiusM {
			bad.Add("radius_m", "must be from 1 to %d", maxRadiusM)
		}
	}
	return q, bad.Err()
}

func checkDegrees(bad *fault.Fields, field string, degrees *float64, limit float64) {
	if inRange := degrees != nil && *degrees >= -limit && *degrees <= limit; !inRange {
		bad.Add(field, "must be given, from %g to %g, to search by distance", -limit, limit)
	}
}

// Nearby reports whether the results are limited and sorted by distance.
func (q Query) Nearby() bool { return q.RadiusM > 0 }

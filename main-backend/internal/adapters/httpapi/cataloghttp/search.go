package cataloghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

type searchInput struct {
	Lat              degrees  `query:"lat" doc:"Such as 37.556. With lng, it limits and sorts the stores by distance"`
	Lng              degrees  `query:"lng" doc:"Such as 126.905"`
	RadiusM          int      `query:"radius_m" minimum:"1" maximum:"50000" doc:"3,000 if left out"`
	Sido             string   `query:"sido"`
	Sigungu          string   `query:"sigungu"`
	Bname            string   `query:"bname" doc:"Any part of a place, from the beginning of one of its words"`
	Q                string   `query:"q" doc:"Words of a store's name or place, or of a product's name; up to 80 characters"`
	Categories       []string `query:"category,explode" doc:"Any of them. Lists may be repeated or have commas"`
	NutritionTags    []string `query:"nutrition_tag,explode" doc:"All of them"`
	ExcludeAllergens []string `query:"exclude_allergen,explode" doc:"Also leaves out products whose allergens are unknown"`
	InStock          bool     `query:"in_stock" doc:"Only what can be ordered now"`
	PickupAt         string   `query:"pickup_at" example:"2026-03-09T20:30:00+09:00" doc:"Only stores that take orders now for pickup at this instant"`
	MinRating        float64  `query:"min_rating" doc:"From 1 to 5. Also leaves out stores whose rating is null"`
	page.Request
}

func (in *searchInput) query() (search.Query, error) {
	var bad fault.Fields
	query := search.Query{
		Lat: in.Lat.parse(&bad, "lat"), Lng: in.Lng.parse(&bad, "lng"), RadiusM: in.RadiusM,
		Sido: in.Sido, Sigungu: in.Sigungu, Bname: in.Bname, Text: in.Q, MinRating: in.MinRating,
		Categories:        httpapi.CommaLists[food.Category](in.Categories),
		NutritionTags:     httpapi.CommaLists[food.NutritionTag](in.NutritionTags),
		ExcludedAllergens: httpapi.CommaLists[food.Allergen](in.ExcludeAllergens),
		InStock:           in.InStock, PickupAt: optionalInstant(&bad, "pickup_at", in.PickupAt),
	}
	return query, bad.Err()
}

func (r *Routes) searchStores(ctx context.Context, in *searchInput) (page.List[Storefront], error) {
	query, err := in.query()
	if err != nil {
		return page.List[Storefront]{}, err
	}
	list, err := r.Browsing.Search(ctx, httpapi.Actor(ctx), query, in.Request)
	return page.Map(list, presentStorefront), err
}

func (r *Routes) listRecentSearches(ctx context.Context, _ *struct{}) (page.List[string], error) {
	texts, err := r.Browsing.RecentSearches(ctx, httpapi.Actor(ctx))
	return page.List[string]{Items: convert.OrEmpty(texts)}, err
}

type forgetSearchesInput struct {
	Q string `query:"q" doc:"The search to delete; all of them if left out"`
}

func (r *Routes) forgetSearches(ctx context.Context, in *forgetSearchesInput) error {
	return r.Browsing.ForgetSearch(ctx, httpapi.Actor(ctx), in.Q)
}

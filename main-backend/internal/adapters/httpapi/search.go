package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

type searchInput struct {
	Lat              degrees  `query:"lat" doc:"Such as 37.556. With lng, it limits and sorts the stores by distance"`
	Lng              degrees  `query:"lng" doc:"Such as 126.905"`
	RadiusM          int      `query:"radius_m" minimum:"1" maximum:"50000" doc:"3,000 if left out"`
	Sido             string   `query:"sido"`
	Sigungu          string   `query:"sigungu"`
	Bname            string   `query:"bname"`
	Q                string   `query:"q" doc:"Words of a store's or a product's name; up to 80 characters"`
	Categories       []string `query:"category,explode" doc:"Any of them. Lists may be repeated or have commas"`
	NutritionTags    []string `query:"nutrition_tag,explode" doc:"All of them"`
	ExcludeAllergens []string `query:"exclude_allergen,explode" doc:"Also leaves out products whose allergens are unknown"`
	InStock          bool     `query:"in_stock" doc:"Only what can be ordered now"`
	PickupAt         string   `query:"pickup_at" example:"2026-03-09T20:30:00+09:00" doc:"Only stores that take orders now for pickup at this instant"`
	page.Request
}

func (in *searchInput) query() (search.Query, error) {
	var bad fault.Fields
	query := search.Query{
		Lat: in.Lat.parse(&bad, "lat"), Lng: in.Lng.parse(&bad, "lng"), RadiusM: in.RadiusM,
		Sido: in.Sido, Sigungu: in.Sigungu, Bname: in.Bname, Text: in.Q,
		Categories:        commaLists[catalog.Category](in.Categories),
		NutritionTags:     commaLists[catalog.NutritionTag](in.NutritionTags),
		ExcludedAllergens: commaLists[catalog.Allergen](in.ExcludeAllergens),
		InStock:           in.InStock, PickupAt: optionalInstant(&bad, "pickup_at", in.PickupAt),
	}
	return query, bad.Err()
}

func (a *API) searchStores(ctx context.Context, in *searchInput) (page.List[Storefront], error) {
	query, err := in.query()
	if err != nil {
		return page.List[Storefront]{}, err
	}
	var customerID uuid.UUID
	if visitor := web.Account(ctx); visitor.Role == accesstoken.Customer {
		customerID = visitor.ID
	}
	list, err := a.Browsing.Search(ctx, customerID, query, in.Request)
	return page.Map(list, presentStorefront), err
}

func (a *API) listRecentSearches(ctx context.Context, _ *struct{}) (page.List[string], error) {
	texts, err := a.Browsing.RecentSearches(ctx, callerID(ctx))
	return page.List[string]{Items: orEmpty(texts)}, err
}

type forgetSearchesInput struct {
	Q string `query:"q" doc:"The search to delete; all of them if left out"`
}

func (a *API) forgetSearches(ctx context.Context, in *forgetSearchesInput) error {
	return a.Browsing.ForgetSearch(ctx, callerID(ctx), in.Q)
}

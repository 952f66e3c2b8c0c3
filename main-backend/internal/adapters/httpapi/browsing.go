package httpapi

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) browsingRoutes(visitors, customers web.Group) {
	web.JSON(visitors, web.Route{ID: "searchStores", Pattern: "GET /stores",
		Summary: "Search the stores; with a customer's token, q is remembered"}, a.searchStores)
	web.JSON(visitors, web.Route{ID: "getStore", Pattern: "GET /stores/{store_id}", Summary: "Get a store with today's offers"}, a.getStore)
	web.JSON(customers, web.Route{ID: "listRecentSearches", Pattern: "GET /me/recent-searches", Summary: "List your last 10 searches"}, a.listRecentSearches)
	web.Empty(customers, web.Route{ID: "forgetSearches", Pattern: "DELETE /me/recent-searches", Summary: "Delete one recent search, or all"}, a.forgetSearches)
	web.JSON(customers, web.Route{ID: "listFavourites", Pattern: "GET /me/favourites", Summary: "List your favourite stores"}, a.listFavourites)
	web.Empty(customers, web.Route{ID: "addFavourite", Pattern: "PUT /me/favourites/{store_id}", Summary: "Follow a store"}, a.addFavourite)
	web.Empty(customers, web.Route{ID: "removeFavourite", Pattern: "DELETE /me/favourites/{store_id}", Summary: "Stop following a store"}, a.removeFavourite)
}

// Storefront is a store as customers see it.
type Storefront struct {
	StoreProfile
	BusinessDay
	TakingOrders bool       `json:"taking_orders"`
	NextOpensAt  *time.Time `json:"next_opens_at"`
	DistanceM    *int       `json:"distance_m" doc:"Null unless the search was by distance"`
	Offers       []Offer    `json:"offers" doc:"Empty outside the store's hours"`
}

func presentStorefront(front ports.Storefront) Storefront {
	takingOrders := front.Day.Selling(front.Now)
	return Storefront{
		StoreProfile: presentStoreProfile(front.Store),
		BusinessDay:  presentDay(front.Day),
		TakingOrders: takingOrders,
		NextOpensAt:  instant(front.Store.NextOpensAt),
		DistanceM:    front.DistanceM,
		Offers: convert(front.Offers, func(offer stock.Offer) Offer {
			shown := presentOffer(offer, front.Day, front.Now)
			if !takingOrders {
				shown.Available = 0
			}
			return shown
		}),
	}
}

func (a *API) getStore(ctx context.Context, in *StorePath) (Storefront, error) {
	front, err := a.Browsing.Storefront(ctx, in.StoreID)
	return presentStorefront(front), err
}

type searchInput struct {
	Lat              string    `query:"lat" example:"37.556" doc:"With lng, limits and sorts the stores by distance"`
	Lng              string    `query:"lng" example:"126.905"`
	RadiusM          int       `query:"radius_m" minimum:"1" maximum:"50000" doc:"3,000 if left out"`
	Sido             string    `query:"sido"`
	Sigungu          string    `query:"sigungu"`
	Bname            string    `query:"bname"`
	Q                string    `query:"q" doc:"Words of a store's or a product's name; up to 80 characters"`
	Categories       []string  `query:"category,explode" doc:"Any of them. Lists may be repeated or have commas"`
	NutritionTags    []string  `query:"nutrition_tag,explode" doc:"All of them"`
	ExcludeAllergens []string  `query:"exclude_allergen,explode" doc:"Also leaves out products whose allergens are unknown"`
	InStock          bool      `query:"in_stock" doc:"Only what can be ordered now"`
	PickupAt         time.Time `query:"pickup_at" doc:"Only stores that take orders now for pickup at this instant"`
	page.Request
}

func (in *searchInput) query() (search.Query, error) {
	var bad fault.Fields
	query := search.Query{
		Lat: degrees(&bad, "lat", in.Lat), Lng: degrees(&bad, "lng", in.Lng), RadiusM: in.RadiusM,
		Sido: in.Sido, Sigungu: in.Sigungu, Bname: in.Bname, Text: in.Q,
		Categories:        commaLists[catalog.Category](in.Categories),
		NutritionTags:     commaLists[catalog.NutritionTag](in.NutritionTags),
		ExcludedAllergens: commaLists[catalog.Allergen](in.ExcludeAllergens),
		InStock:           in.InStock, PickupAt: in.PickupAt,
	}
	return query, bad.Err()
}

// degrees is read from text, because zero is a place too.
func degrees(bad *fault.Fields, field, typed string) *float64 {
	if typed == "" {
		return nil
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
	if err != nil {
		bad.Add(field, "must be a number of degrees, such as 37.556")
	}
	return &value
}

// commaLists takes both ?a=x,y and ?a=x&a=y. Dropping the second allergen of either would be dangerous.
func commaLists[T ~string](lists []string) []T {
	items := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' })
	return convert(items, func(item string) T { return T(item) })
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

func (a *API) listFavourites(ctx context.Context, in *page.Request) (page.List[Storefront], error) {
	list, err := a.Browsing.Followed(ctx, callerID(ctx), *in)
	return page.Map(list, presentStorefront), err
}

func (a *API) addFavourite(ctx context.Context, in *StorePath) error {
	return a.Browsing.Follow(ctx, callerID(ctx), in.StoreID)
}

func (a *API) removeFavourite(ctx context.Context, in *StorePath) error {
	return a.Browsing.Unfollow(ctx, callerID(ctx), in.StoreID)
}

package httpapi

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/platform/web"
)

func (a *API) optionRoutes(public web.Group) {
	web.JSON(public, web.Route{ID: "getOptions", Pattern: "GET /options",
		Summary: "Get the lists that clients choose from, and the time"}, a.getOptions)
}

// OfferedProviders are the sign-in providers that have credentials.
type OfferedProviders []account.Provider

// Options are what a client needs before it shows anything.
type Options struct {
	Menus     []catalog.Category     `json:"menus" doc:"Also a product's categories"`
	Nutrition []catalog.NutritionTag `json:"nutrition"`
	Allergens []catalog.Allergen     `json:"allergens"`
	Languages []account.Language     `json:"languages"`
	Providers []account.Provider     `json:"providers" doc:"Those that one can sign in with"`
	Now       time.Time              `json:"now" doc:"Count down to deadlines from this, since a device's clock may be wrong"`
}

func (a *API) getOptions(context.Context, *struct{}) (Options, error) {
	return Options{
		Menus: catalog.Categories, Nutrition: catalog.NutritionTags, Allergens: catalog.Allergens, Languages: account.Languages,
		Providers: orEmpty(a.Providers), Now: a.Clock.Now(),
	}, nil
}

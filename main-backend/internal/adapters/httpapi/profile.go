package httpapi

import (
	"context"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/platform/web"
)

func (a *API) profileRoutes(customers web.Group) {
	web.JSON(customers, web.Route{ID: "getProfile", Pattern: "GET /me/profile", Summary: "Get your profile"}, a.getProfile)
	web.JSON(customers, web.Route{ID: "setProfile", Pattern: "PUT /me/profile", Summary: "Replace the profile that sellers see on your paid orders, until a day after each ends"}, a.setProfile)
}

// Profile is what a customer tells sellers.
type Profile struct {
	Nickname  string                 `json:"nickname" required:"false" doc:"Up to 30 characters"`
	Phone     string                 `json:"phone" required:"false" example:"010-1234-5678"`
	Menus     []catalog.Category     `json:"menus" required:"false"`
	Nutrition []catalog.NutritionTag `json:"nutrition" required:"false"`
	Allergens []catalog.Allergen     `json:"allergens" required:"false"`
	Toppings  []string               `json:"toppings" required:"false" doc:"Up to 10, of up to 30 characters each"`
}

func presentProfile(p account.Profile) Profile {
	return Profile{
		Nickname: p.Nickname, Phone: p.Phone,
		Menus: orEmpty(p.Menus), Nutrition: orEmpty(p.Nutrition), Allergens: orEmpty(p.Allergens), Toppings: orEmpty(p.Toppings),
	}
}

func (a *API) getProfile(ctx context.Context, _ *struct{}) (Profile, error) {
	profiles, err := a.Accounts.ProfilesOf(ctx, callerID(ctx))
	return presentProfile(profiles[callerID(ctx)]), err
}

func (a *API) setProfile(ctx context.Context, in *struct{ Body Profile }) (Profile, error) {
	profile, err := a.Accounts.SetProfile(ctx, callerID(ctx), account.Profile(in.Body))
	return presentProfile(profile), err
}

package identityhttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) profileRoutes(customers web.Group) {
	web.JSON(customers, web.Route{ID: "getProfile", Pattern: "GET /me/profile", Summary: "Get your profile"}, r.getProfile)
	web.JSON(customers, web.Route{ID: "setProfile", Pattern: "PUT /me/profile", Summary: "Replace the profile that sellers see on your paid orders, until a day after each ends"}, r.setProfile)
}

// Profile is what a customer tells sellers.
type Profile struct {
	Nickname  string              `json:"nickname" required:"false" doc:"Up to 30 characters"`
	Phone     string              `json:"phone" required:"false" example:"010-1234-5678"`
	Menus     []food.Category     `json:"menus" required:"false"`
	Nutrition []food.NutritionTag `json:"nutrition" required:"false"`
	Allergens []food.Allergen     `json:"allergens" required:"false"`
	Toppings  []string            `json:"toppings" required:"false" doc:"Up to 10, of up to 30 characters each"`
}

func PresentProfile(p account.Profile) Profile {
	return Profile{
		Nickname: p.Nickname, Phone: p.Phone,
		Menus: convert.OrEmpty(p.Menus), Nutrition: convert.OrEmpty(p.Nutrition), Allergens: convert.OrEmpty(p.Allergens), Toppings: convert.OrEmpty(p.Toppings),
	}
}

func (r *Routes) getProfile(ctx context.Context, _ *struct{}) (Profile, error) {
	profile, err := r.Accounts.Profile(ctx, httpapi.Actor(ctx))
	return PresentProfile(profile), err
}

func (r *Routes) setProfile(ctx context.Context, in *struct{ Body Profile }) (Profile, error) {
	profile, err := r.Accounts.SetProfile(ctx, httpapi.Actor(ctx), account.Profile(in.Body))
	return PresentProfile(profile), err
}

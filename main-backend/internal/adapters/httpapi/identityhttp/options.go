package identityhttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) optionRoutes(public web.Group) {
	web.JSON(public, web.Route{ID: "getOptions", Pattern: "GET /options",
		Summary: "Get the lists that clients choose from, and the time"}, r.getOptions)
}

// OfferedProviders are the sign-in providers that have credentials.
type OfferedProviders []account.Provider

// WithdrawalGrace is how long a withdrawn account can be restored.
type WithdrawalGrace time.Duration

// Options are what a client needs before it shows anything.
type Options struct {
	Menus      []food.Category     `json:"menus" doc:"Also a product's categories"`
	Nutrition  []food.NutritionTag `json:"nutrition"`
	Allergens  []food.Allergen     `json:"allergens"`
	RatingTags []rating.Tag        `json:"rating_tags"`
	Languages  []account.Language  `json:"languages"`
	Providers  []account.Provider  `json:"providers" doc:"Those that one can sign in with"`
	Now        time.Time           `json:"now" doc:"Count down to deadlines from this, since a device's clock may be wrong"`

	SupportContact         string `json:"support_contact" doc:"Empty unless the installation has set one"`
	WithdrawalGraceSeconds int64  `json:"withdrawal_grace_seconds" doc:"For so long, signing in restores a withdrawn account"`
	StoreReview            bool   `json:"store_review" doc:"Whether every new store needs a registration and an operator's approval"`
}

func (r *Routes) getOptions(context.Context, *struct{}) (Options, error) {
	return Options{
		Menus: food.Categories, Nutrition: food.NutritionTags, Allergens: food.Allergens, Languages: account.Languages,
		Providers: convert.OrEmpty(r.Providers), Now: r.Clock.Now(), RatingTags: rating.Tags, StoreReview: bool(r.StoreReview),
		SupportContact: r.Installation.SupportContact, WithdrawalGraceSeconds: int64(time.Duration(r.Grace).Seconds()),
	}, nil
}

package cataloghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/web"
)

func (r *Routes) commissionRoutes(sellers, operators web.Group) {
	const ofStore = " /stores/{store_id}/commission"
	const gateways = ". The gateway's own fee is the account holder's, and no part of it"
	web.JSON(sellers, web.Route{ID: "getOwnCommission", Pattern: "GET /seller/stores/{store_id}/commission", Summary: "Get the commission on a store's new orders"}, r.getStoreCommission)
	web.JSON(operators, web.Route{ID: "getCommission", Pattern: "GET /commission", Summary: "Get the usual commission"}, r.getCommission)
	web.JSON(operators, web.Route{ID: "setCommission", Pattern: "PUT /commission", Summary: "Set the usual commission" + gateways}, r.setCommission)
	web.JSON(operators, web.Route{ID: "getStoreCommission", Pattern: "GET" + ofStore, Summary: "Get a store's commission"}, r.getStoreCommission)
	web.JSON(operators, web.Route{ID: "setStoreCommission", Pattern: "PUT" + ofStore, Summary: "Give a store its own commission" + gateways}, r.setStoreCommission)
	web.JSON(operators, web.Route{ID: "resetStoreCommission", Pattern: "DELETE" + ofStore, Summary: "Give a store the usual commission again"}, r.resetStoreCommission)
}

// Commission is what the marketplace takes of each new order, VAT included.
type Commission struct {
	BasisPoints int       `json:"basis_points" example:"500" doc:"Hundredths of a percent of the total: 0 to 10,000"`
	Fixed       money.KRW `json:"fixed" example:"100" doc:"For each order: 0 to 1,000,000 KRW"`
}

// StoreCommission is the one that applies to a store. What is read can be sent back.
type StoreCommission struct {
	Commission
	Overridden bool `json:"overridden" readOnly:"true" doc:"False if it is the usual one"`
}

func presentTerms(terms commission.Terms, err error) (StoreCommission, error) {
	return StoreCommission{Commission: Commission(terms.Rate), Overridden: terms.Overridden}, err
}

func (r *Routes) getCommission(ctx context.Context, _ *struct{}) (Commission, error) {
	rate, err := r.Commission.Usual(ctx, httpapi.Actor(ctx))
	return Commission(rate), err
}

func (r *Routes) setCommission(ctx context.Context, in *struct{ Body Commission }) (Commission, error) {
	return in.Body, r.Commission.SetUsual(ctx, httpapi.Actor(ctx), commission.Rate(in.Body))
}

func (r *Routes) getStoreCommission(ctx context.Context, in *httpapi.StorePath) (StoreCommission, error) {
	return presentTerms(r.Commission.Of(ctx, httpapi.Actor(ctx), in.StoreID))
}

type setStoreCommissionInput struct {
	httpapi.StorePath
	Body StoreCommission
}

func (r *Routes) setStoreCommission(ctx context.Context, in *setStoreCommissionInput) (StoreCommission, error) {
	return presentTerms(r.Commission.Override(ctx, httpapi.Actor(ctx), in.StoreID, new(commission.Rate(in.Body.Commission))))
}

func (r *Routes) resetStoreCommission(ctx context.Context, in *httpapi.StorePath) (StoreCommission, error) {
	return presentTerms(r.Commission.Override(ctx, httpapi.Actor(ctx), in.StoreID, nil))
}

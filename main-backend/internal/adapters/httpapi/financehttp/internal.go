package financehttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/web"
)

// internalRoutes are for payment-backend.
func (r *Routes) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getBusiness", Pattern: "GET /stores/{store_id}/business"}, r.getBusiness)
	web.Empty(g, web.Route{ID: "tellOfBankChange", Pattern: "POST /stores/{store_id}/bank-news"}, r.tellOfBankChange)
	web.JSON(g, web.Route{ID: "recoverTransfer", Pattern: "POST /transfers/recovery"}, r.recoverTransfer)
}

type businessResponse struct {
	StoreName          string `json:"store_name"`
	RegistrationNumber string `json:"registration_number"`
	BusinessName       string `json:"business_name"`
	Representative     string `json:"representative"`
	Email              string `json:"email"`
}

func (r *Routes) getBusiness(ctx context.Context, in *httpapi.StorePath) (businessResponse, error) {
	shop, email, err := r.Payees.Business(ctx, httpapi.Actor(ctx), in.StoreID)
	registered := shop.Registration
	return businessResponse{
		StoreName: shop.Name, RegistrationNumber: registered.Number, BusinessName: registered.BusinessName, Representative: registered.Representative, Email: email,
	}, err
}

type bankNewsRequest struct {
	Event   string `json:"event"`
	Account string `json:"account"`
}

type bankNewsInput struct {
	httpapi.StorePath
	Body bankNewsRequest
}

func (r *Routes) tellOfBankChange(ctx context.Context, in *bankNewsInput) error {
	return r.Payees.TellOfBankChange(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.Account, in.Body.Event == "change_failed")
}

type recoveredTransfer struct {
	Repaired bool `json:"repaired"`
}

func (r *Routes) recoverTransfer(ctx context.Context, in *struct{ Body opsview.Transfer }) (recoveredTransfer, error) {
	repaired, err := r.Payouts.Recover(ctx, httpapi.Actor(ctx), in.Body.Parse())
	return recoveredTransfer{Repaired: repaired}, err
}

package demo

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"lastcall/deploy/local/devstack/api"
)

// commission is only that of the store on the marketplace's account. The usual one stays zero.
var commission = api.Commission{BasisPoints: 800, Fixed: 100}

func (s shop) openOnMarketplace(ctx context.Context, client api.Client, owner api.Person) (api.Shop, error) {
	info, err := client.Info(ctx)
	if err != nil {
		return api.Shop{}, err
	}
	operator := client.As(info.OperatorToken)
	if err := ensureMarketplaceAccount(ctx, operator); err != nil {
		return api.Shop{}, err
	}
	opened, err := client.OpenShopOnMarketplace(ctx, owner, s.store, s.products...)
	if err != nil {
		return opened, err
	}
	return opened, operator.SetStoreCommission(ctx, opened.ID, commission)
}

// ensureMarketplaceAccount keeps one that a developer has saved.
func ensureMarketplaceAccount(ctx context.Context, operator api.Client) error {
	err := operator.Do(ctx, http.MethodGet, operator.PaymentURL+"/api/ops/platform-payment-info", nil, http.StatusOK)
	if problem, refused := errors.AsType[*api.Problem](err); !refused || problem.Code != "not_found" {
		return err
	}
	merchant, err := operator.NewMerchant(ctx)
	if err != nil {
		return err
	}
	return operator.SetMarketplaceAccount(ctx, merchant)
}

// payOut runs the payouts in PortOne's console, once the store's statements have got there.
func (c counter) payOut(ctx context.Context) error {
	err := poll("the demo store's payouts to be sent", func() (bool, error) {
		statements, err := c.seller.Statements(ctx, c.storeID)
		return len(statements) > 0 && !slices.ContainsFunc(statements, func(s api.Statement) bool { return s.Status == "pending" }), err
	})
	if err != nil {
		return err
	}
	return c.seller.RunPayouts(ctx)
}

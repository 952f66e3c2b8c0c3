package httpapi

import (
	"context"

	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/domain/window"
	"lastcall/platform/web"
)

// PaymentOptions are what a checkout at the store can ask for, and must bring.
type PaymentOptions struct {
	Provider       *provider.Name    `json:"pg_provider" nullable:"true" doc:"Null while the gateway is unknown. Both methods and all customer fields are then listed, and checkout insists on none"`
	PayMethods     []provider.Method `json:"pay_methods" nullable:"false" enum:"card,easy_pay" doc:"The first is checkout's default"`
	Wallets        []provider.Wallet `json:"easy_pay_providers" nullable:"false" doc:"If there are any, easy_pay needs one of them"`
	CustomerFields []provider.Field  `json:"customer_fields" nullable:"false" enum:"name,phone,email" doc:"What checkout needs in customer"`
	Unavailable    bool              `json:"unavailable" doc:"The store cannot be paid for now: offer no way to"`
}

// PaymentOutcome tells nothing of the customer, the store or the amount.
type PaymentOutcome struct {
	Outcome window.Outcome `json:"outcome" enum:"not_paid,failed,paid,refund_due,refunded" doc:"refund_due is a charge that buys nothing, and has not all gone back yet"`
}

type paymentOptionsInput struct {
	StorePath
	PaymentID string `query:"payment_id" maxLength:"64" doc:"The order's. After its first checkout it stays with that PortOne account, even if the store changes to another"`
}

func (a *API) windowRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getPaymentOptions", Pattern: "GET /stores/{store_id}/payment-options", Summary: "Show the ways to pay at a store"}, a.paymentOptions)
	web.JSON(g, web.Route{ID: "getPaymentOutcome", Pattern: "GET /payments/{payment_id}/outcome", Summary: "Ask what became of a payment, without signing in"},
		func(ctx context.Context, in *PaymentPath) (PaymentOutcome, error) {
			outcome, err := a.Checkout.Outcome(ctx, in.PaymentID)
			return PaymentOutcome{Outcome: outcome}, err
		})
}

func (a *API) paymentOptions(ctx context.Context, in *paymentOptionsInput) (PaymentOptions, error) {
	name, rejected, err := a.Checkout.Provider(ctx, in.StoreID, in.PaymentID)
	rules := name.Rules()
	return PaymentOptions{
		Provider: nullIfUnknown(name), PayMethods: rules.Methods, Unavailable: rejected,
		Wallets: append([]provider.Wallet{}, rules.Wallets...), CustomerFields: append([]provider.Field{}, rules.Customer...),
	}, err
}

func nullIfUnknown(name provider.Name) *provider.Name {
	if name == provider.Unknown {
		return nil
	}
	return &name
}

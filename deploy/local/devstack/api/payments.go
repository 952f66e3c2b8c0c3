package api

import (
	"context"

	"lastcall/deploy/local/devstack/api/paymentapi"
)

type (
	// Merchant is a PortOne account, as a store's payment info.
	Merchant       = paymentapi.PaymentInfoForm
	PaymentOptions = paymentapi.PaymentOptions
	// Choices are a checkout's request. The calls below fill in its order.
	Choices = paymentapi.CheckoutRequest
	Buyer   = paymentapi.Buyer
)

// Checkout is written by hand, because its window must pass on what it does not know.
type Checkout struct {
	PaymentID string `json:"payment_id"`
	PortOne   Window `json:"portone"`
}

// Confirmation has an order's status in main-backend's type. That is empty while main-backend cannot be reached.
type Confirmation struct {
	PaymentID   string      `json:"payment_id"`
	Status      string      `json:"status"`
	OrderStatus OrderStatus `json:"order_status"`
}

func (c Client) SetPaymentInfo(ctx context.Context, storeID string, merchant Merchant) error {
	return errorOf(ok[paymentapi.PaymentInfo](ctx, c)(paymentapi.NewPutPaymentInfoRequest(c.PaymentURL, storeID, merchant)))
}

func (c Client) PaymentInfo(ctx context.Context, storeID string) (paymentapi.PaymentInfo, error) {
	return ok[paymentapi.PaymentInfo](ctx, c)(paymentapi.NewGetPaymentInfoRequest(c.PaymentURL, storeID))
}

// NameGateway forgets the gateway if the name is empty.
func (c Client) NameGateway(ctx context.Context, storeID, provider string) error {
	return errorOf(ok[paymentapi.PaymentInfo](ctx, c)(paymentapi.NewPutPaymentProviderRequest(c.PaymentURL, storeID, paymentapi.ProviderForm{PgProvider: provider})))
}

func (c Client) PaymentOptions(ctx context.Context, storeID string) (PaymentOptions, error) {
	return ok[PaymentOptions](ctx, c)(paymentapi.NewGetPaymentOptionsRequest(c.PaymentURL, storeID, nil))
}

func (c Client) Checkout(ctx context.Context, orderID string) (Checkout, error) {
	return c.CheckoutWith(ctx, orderID, Choices{})
}

func (c Client) CheckoutWith(ctx context.Context, orderID string, choices Choices) (Checkout, error) {
	choices.OrderID = orderID
	return ok[Checkout](ctx, c)(paymentapi.NewCheckOutRequest(c.PaymentURL, choices))
}

func (c Client) Confirm(ctx context.Context, paymentID string) (Confirmation, error) {
	return ok[Confirmation](ctx, c)(paymentapi.NewConfirmPaymentRequest(c.PaymentURL, paymentID))
}

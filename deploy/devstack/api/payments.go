package api

import (
	"context"
	"net/http"
)

// Merchant is a PortOne account, as a store's payment info.
type Merchant struct {
	StoreID       string `json:"portone_store_id"`
	ChannelKey    string `json:"channel_key"`
	APISecret     string `json:"api_secret"`
	WebhookSecret string `json:"webhook_secret"`
	Provider      string `json:"pg_provider,omitempty"`
}

// PaymentOptions have no provider while the gateway is unknown.
type PaymentOptions struct {
	Provider       string   `json:"pg_provider"`
	PayMethods     []string `json:"pay_methods"`
	Wallets        []string `json:"easy_pay_providers"`
	CustomerFields []string `json:"customer_fields"`
}

// Choices are the optional fields of a checkout.
type Choices struct {
	PayMethod string `json:"pay_method,omitempty"`
	Wallet    string `json:"easy_pay_provider,omitempty"`
	AppScheme string `json:"app_scheme,omitempty"`
	Customer  Buyer  `json:"customer,omitzero"`
}

type Buyer struct {
	Name  string `json:"name,omitempty"`
	Phone string `json:"phone,omitempty"`
	Email string `json:"email,omitempty"`
}

type Checkout struct {
	PaymentID string `json:"payment_id"`
	PortOne   Window `json:"portone"`
}

type Confirmation struct {
	PaymentID string `json:"payment_id"`
	Status    string `json:"status"`
	// OrderStatus is empty while main-backend cannot be reached.
	OrderStatus OrderStatus `json:"order_status"`
}

func (c Client) SetPaymentInfo(ctx context.Context, storeID string, merchant Merchant) error {
	return c.Do(ctx, http.MethodPut, c.Payment("/seller/stores/%s/payment-info", storeID), merchant, http.StatusOK)
}

// PaymentInfo has no secrets.
func (c Client) PaymentInfo(ctx context.Context, storeID string) (Merchant, error) {
	return Get[Merchant](ctx, c, c.Payment("/seller/stores/%s/payment-info", storeID))
}

// NameGateway forgets the gateway if the name is empty.
func (c Client) NameGateway(ctx context.Context, storeID, provider string) error {
	return c.Do(ctx, http.MethodPut, c.Payment("/seller/stores/%s/payment-info/pg-provider", storeID), map[string]string{"pg_provider": provider}, http.StatusOK)
}

func (c Client) PaymentOptions(ctx context.Context, storeID string) (PaymentOptions, error) {
	return Get[PaymentOptions](ctx, c, c.Payment("/stores/%s/payment-options", storeID))
}

func (c Client) Checkout(ctx context.Context, orderID string) (Checkout, error) {
	return c.CheckoutWith(ctx, orderID, Choices{})
}

func (c Client) CheckoutWith(ctx context.Context, orderID string, choices Choices) (Checkout, error) {
	return Post[Checkout](ctx, c, c.Payment("/checkouts"), struct {
		OrderID string `json:"order_id"`
		Choices
	}{orderID, choices})
}

func (c Client) Confirm(ctx context.Context, paymentID string) (Confirmation, error) {
	return Post[Confirmation](ctx, c, c.Payment("/payments/%s/confirm", paymentID), nil)
}

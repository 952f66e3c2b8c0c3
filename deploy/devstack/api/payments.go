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

func (c Client) Checkout(ctx context.Context, orderID string) (Checkout, error) {
	return Post[Checkout](ctx, c, c.Payment("/checkouts"), map[string]string{"order_id": orderID})
}

func (c Client) Confirm(ctx context.Context, paymentID string) (Confirmation, error) {
	return Post[Confirmation](ctx, c, c.Payment("/payments/%s/confirm", paymentID), nil)
}

package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/web"
)

// StorePath is embedded by the inputs of routes below a store.
type StorePath struct {
	StoreID uuid.UUID `path:"store_id" format:"uuid"`
}

// PaymentInfoForm is copied from PortOne's console. Spaces round a value are dropped.
type PaymentInfoForm struct {
	PortOneStoreID string `json:"portone_store_id"`
	ChannelKey     string `json:"channel_key"`
	APISecret      string `json:"api_secret" writeOnly:"true" doc:"The V2 API secret"`
	WebhookSecret  string `json:"webhook_secret" writeOnly:"true"`
}

// PaymentInfo never holds the secrets.
type PaymentInfo struct {
	StoreID        uuid.UUID `json:"store_id" format:"uuid"`
	PortOneStoreID string    `json:"portone_store_id"`
	ChannelKey     string    `json:"channel_key"`
	WebhookURL     string    `json:"webhook_url" doc:"To be entered in PortOne's console, with webhook version 2024-04-25"`
	SecretRejected bool      `json:"secret_rejected" doc:"While true, checkouts are refused and refunds stay owed"`
}

type putPaymentInfoInput struct {
	StorePath
	Body PaymentInfoForm
}

func (a *API) paymentInfoRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "putPaymentInfo", Pattern: "PUT /seller/stores/{store_id}/payment-info", Summary: "Set the store's PortOne account"},
		func(ctx context.Context, in *putPaymentInfoInput) (PaymentInfo, error) {
			account, err := a.PaymentInfo.Put(ctx, web.Account(ctx).ID, in.StoreID, merchant.Form(in.Body))
			return a.paymentInfo(account), err
		})
	web.JSON(g, web.Route{ID: "getPaymentInfo", Pattern: "GET /seller/stores/{store_id}/payment-info", Summary: "Show the store's PortOne account"},
		func(ctx context.Context, in *StorePath) (PaymentInfo, error) {
			account, err := a.PaymentInfo.Get(ctx, web.Account(ctx).ID, in.StoreID)
			return a.paymentInfo(account), err
		})
}

func (a *API) paymentInfo(account merchant.Account) PaymentInfo {
	return PaymentInfo{
		StoreID: account.StoreID, PortOneStoreID: account.PortOneStoreID, ChannelKey: account.ChannelKey,
		WebhookURL: a.webhookURL(account.StoreID), SecretRejected: account.Rejected,
	}
}

package httpapi

import (
	"context"
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/web"
)

// StorePath is embedded by the inputs of routes below a store.
type StorePath struct {
	StoreID uuid.UUID `path:"store_id" format:"uuid"`
}

// PaymentInfoForm is copied from PortOne's console. Spaces round a value are dropped.
type PaymentInfoForm struct {
	PortOneStoreID string         `json:"portone_store_id"`
	ChannelKey     string         `json:"channel_key"`
	APISecret      string         `json:"api_secret" writeOnly:"true" doc:"The V2 API secret"`
	WebhookSecret  string         `json:"webhook_secret" writeOnly:"true"`
	Provider       ProviderChoice `json:"pg_provider" required:"false"`
}

// ProviderForm changes the gateway alone.
type ProviderForm struct {
	Provider ProviderChoice `json:"pg_provider"`
}

// ProviderChoice tells a field that was left out from null, which is the same as an empty name.
type ProviderChoice struct {
	given bool
	name  string
}

func (c *ProviderChoice) UnmarshalJSON(data []byte) error {
	c.given = true
	return json.Unmarshal(data, &c.name)
}

// Schema implements huma.SchemaProvider.
func (ProviderChoice) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeString, Nullable: true,
		Description: "The channel's gateway: " + provider.List(provider.Names()) + ". Null forgets it. If left out it stays, unless the channel key changes",
	}
}

func (f PaymentInfoForm) form() merchant.Form {
	form := merchant.Form{PortOneStoreID: f.PortOneStoreID, ChannelKey: f.ChannelKey, APISecret: f.APISecret, WebhookSecret: f.WebhookSecret}
	if f.Provider.given {
		form.Provider = &f.Provider.name
	}
	return form
}

// PaymentInfo never holds the secrets.
type PaymentInfo struct {
	StoreID        uuid.UUID      `json:"store_id" format:"uuid"`
	PortOneStoreID string         `json:"portone_store_id"`
	ChannelKey     string         `json:"channel_key"`
	Provider       *provider.Name `json:"pg_provider" nullable:"true" doc:"Null until the seller or a payment through the channel names it"`
	WebhookURL     string         `json:"webhook_url" doc:"To be entered in PortOne's console, with webhook version 2024-04-25"`
	Shared         bool           `json:"shared" doc:"Whether it was saved for several stores. New secrets for one of them then go to all"`
	SecretRejected bool           `json:"secret_rejected" doc:"While true, checkouts are refused and refunds stay owed"`
}

type putPaymentInfoInput struct {
	StorePath
	Body PaymentInfoForm
}

type putProviderInput struct {
	StorePath
	Body ProviderForm
}

func (a *API) paymentInfoRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "putPaymentInfo", Pattern: "PUT /seller/stores/{store_id}/payment-info", Summary: "Set the store's PortOne account"},
		func(ctx context.Context, in *putPaymentInfoInput) (PaymentInfo, error) {
			account, err := a.PaymentInfo.Put(ctx, web.Account(ctx).ID, in.StoreID, in.Body.form())
			return a.paymentInfo(account), err
		})
	web.JSON(g, web.Route{ID: "putPaymentProvider", Pattern: "PUT /seller/stores/{store_id}/payment-info/pg-provider", Summary: "Name the channel's gateway"},
		func(ctx context.Context, in *putProviderInput) (PaymentInfo, error) {
			account, err := a.PaymentInfo.NameProvider(ctx, web.Account(ctx).ID, in.StoreID, in.Body.Provider.name)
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
		StoreID: account.Holder, PortOneStoreID: account.PortOneStoreID, ChannelKey: account.ChannelKey,
		Provider: nullIfUnknown(account.Provider), WebhookURL: a.webhookURL(account.WebhookHolder()), SecretRejected: account.Rejected,
		Shared: account.SharedBy != uuid.Nil,
	}
}

func (a *API) marketplaceRoutes(readers, writers web.Group) {
	web.JSON(writers, web.Route{ID: "putPlatformPaymentInfo", Pattern: "PUT /platform-payment-info", SecretBody: true,
		Summary: "Set the marketplace's own PortOne account, on which stores can sell without one"},
		func(ctx context.Context, in *struct{ Body PaymentInfoForm }) (PaymentInfo, error) {
			account, err := a.PaymentInfo.PutMarketplace(ctx, in.Body.form())
			return a.paymentInfo(account), err
		})
	web.JSON(readers, web.Route{ID: "getPlatformPaymentInfo", Pattern: "GET /platform-payment-info", Summary: "Show the marketplace's own PortOne account"},
		func(ctx context.Context, _ *struct{}) (PaymentInfo, error) {
			account, err := a.PaymentInfo.Marketplace(ctx)
			return a.paymentInfo(account), err
		})
}

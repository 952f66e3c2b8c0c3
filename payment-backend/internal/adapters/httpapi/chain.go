package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

const chainTimeout = 2 * time.Minute

func (a *API) chainRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "sharePaymentInfo", Pattern: "PUT /seller/payment-info", Timeout: chainTimeout,
		Summary: "Set one PortOne account for several stores, all or none"}, a.sharePaymentInfo)
	web.JSON(g, web.Route{ID: "sharePayoutAccount", Pattern: "PUT /seller/payout-account", Timeout: chainTimeout,
		Summary: "Set one bank account for several stores, with a result for each"}, a.sharePayoutAccount)
}

// SharedPaymentInfoForm is payment info for several stores.
type SharedPaymentInfoForm struct {
	PaymentInfoForm
	StoreIDs []uuid.UUID `json:"store_ids" maxItems:"2000"`
}

// SharedPaymentInfo has the oldest store first.
type SharedPaymentInfo struct {
	WebhookURL string        `json:"webhook_url" doc:"One for all of them"`
	Items      []PaymentInfo `json:"items"`
}

func (a *API) sharePaymentInfo(ctx context.Context, in *struct{ Body SharedPaymentInfoForm }) (SharedPaymentInfo, error) {
	accounts, err := a.PaymentInfo.Share(ctx, web.Account(ctx).ID, in.Body.StoreIDs, in.Body.form())
	return SharedPaymentInfo{WebhookURL: a.webhookURL(web.Account(ctx).ID), Items: convert.Slice(accounts, a.paymentInfo)}, err
}

// SharedBankAccount is a bank account for several stores.
type SharedBankAccount struct {
	BankAccount
	StoreIDs []uuid.UUID `json:"store_ids" maxItems:"100"`
}

// SharedPayoutAccount has the oldest store first.
type SharedPayoutAccount struct {
	Items []StorePayoutAccount `json:"items"`
}

// StorePayoutAccount has either the account or the refusal.
type StorePayoutAccount struct {
	StoreID uuid.UUID      `json:"store_id" format:"uuid"`
	Account *PayoutAccount `json:"account,omitempty"`
	Refusal *Refusal       `json:"refusal,omitempty"`
}

// Refusal is what the store's own route would have answered.
type Refusal struct {
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

func (a *API) sharePayoutAccount(ctx context.Context, in *struct{ Body SharedBankAccount }) (SharedPayoutAccount, error) {
	saved, err := a.PayoutAccounts.PutAll(ctx, web.Account(ctx).ID, in.Body.StoreIDs, payout.BankAccount(in.Body.BankAccount))
	if err != nil {
		return SharedPayoutAccount{}, err
	}
	return SharedPayoutAccount{Items: convert.Slice(saved, func(one payouts.Saved) StorePayoutAccount {
		if one.Refusal != nil {
			return StorePayoutAccount{StoreID: one.StoreID, Refusal: &Refusal{Code: one.Refusal.Code, Detail: one.Refusal.Message}}
		}
		account, _ := presentPayoutAccount(one.State, nil)
		return StorePayoutAccount{StoreID: one.StoreID, Account: &account}
	})}, nil
}

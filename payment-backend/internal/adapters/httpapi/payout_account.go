package httpapi

import (
	"context"
	"time"

	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/web"
)

// BankAccount is where a store is paid. In an answer, the number and the holder are masked.
type BankAccount struct {
	Bank   payout.Bank `json:"bank" example:"SHINHAN" doc:"PortOne's name of the bank, such as KOOKMIN, SHINHAN, WOORI, HANA, IBK, NONGHYUP, KAKAO or TOSS"`
	Number string      `json:"number" maxLength:"64" doc:"With or without hyphens"`
	Holder string      `json:"holder" maxLength:"200" doc:"As the bank has the name"`
}

// PayoutAccount is the bank account that PortOne pays.
type PayoutAccount struct {
	BankAccount
	Change *BankAccountChange `json:"pending_change,omitempty" doc:"Left out while no change waits"`
}

// BankAccountChange can be cancelled until it takes effect.
type BankAccountChange struct {
	BankAccount
	EffectiveAt time.Time `json:"effective_at"`
}

func presentPayoutAccount(state payout.State, err error) (PayoutAccount, error) {
	shown := PayoutAccount{BankAccount: BankAccount(state.Current.Masked())}
	if !state.ChangesAt.IsZero() {
		shown.Change = &BankAccountChange{BankAccount: BankAccount(state.Next.Masked()), EffectiveAt: state.ChangesAt.UTC()}
	}
	return shown, err
}

// SalesAccountChoice says whose PortOne account a store's new payments go to.
type SalesAccountChoice struct {
	Holder string `json:"holder" enum:"store,marketplace"`
}

// SalesAccount is that choice, and what else there is to choose.
type SalesAccount struct {
	Holder  string        `json:"holder" enum:"store,marketplace,none" doc:"With none, the store cannot be published"`
	Offered bool          `json:"marketplace_offered" doc:"Whether the marketplace takes payments for its stores"`
	Banks   []payout.Bank `json:"banks" doc:"Those that a payout account can be at"`
}

func presentChoice(choice payouts.Choice, err error) (SalesAccount, error) {
	shown := SalesAccount{Holder: "none", Offered: choice.Offered, Banks: payout.Banks}
	if choice.Account.OfMarketplace() {
		shown.Holder = "marketplace"
	} else if choice.Account != (merchant.Ref{}) {
		shown.Holder = "store"
	}
	return shown, err
}

type putPayoutAccountInput struct {
	StorePath
	Body BankAccount
}

type putSalesAccountInput struct {
	StorePath
	Body SalesAccountChoice
}

func (a *API) payoutAccountRoutes(g web.Group) {
	const store = " /seller/stores/{store_id}"
	web.JSON(g, web.Route{ID: "putPayoutAccount", Pattern: "PUT" + store + "/payout-account",
		Summary: "Set the bank account that the marketplace pays; a change takes effect after 48 hours"},
		func(ctx context.Context, in *putPayoutAccountInput) (PayoutAccount, error) {
			return presentPayoutAccount(a.PayoutAccounts.Put(ctx, web.Account(ctx).ID, in.StoreID, payout.BankAccount(in.Body)))
		})
	web.JSON(g, web.Route{ID: "getPayoutAccount", Pattern: "GET" + store + "/payout-account", Summary: "Show that bank account"},
		func(ctx context.Context, in *StorePath) (PayoutAccount, error) {
			return presentPayoutAccount(a.PayoutAccounts.Get(ctx, web.Account(ctx).ID, in.StoreID))
		})
	web.JSON(g, web.Route{ID: "cancelPayoutAccountChange", Pattern: "DELETE" + store + "/payout-account/pending-change", Summary: "Cancel a change of it"},
		func(ctx context.Context, in *StorePath) (PayoutAccount, error) {
			return presentPayoutAccount(a.PayoutAccounts.CancelChange(ctx, web.Account(ctx).ID, in.StoreID))
		})
	web.JSON(g, web.Route{ID: "getSalesAccount", Pattern: "GET" + store + "/sales-account", Summary: "Show whose PortOne account the store sells on"},
		func(ctx context.Context, in *StorePath) (SalesAccount, error) {
			return presentChoice(a.PayoutAccounts.Choice(ctx, web.Account(ctx).ID, in.StoreID))
		})
	web.JSON(g, web.Route{ID: "putSalesAccount", Pattern: "PUT" + store + "/sales-account", Summary: "Choose between the store's own account and the marketplace's"},
		func(ctx context.Context, in *putSalesAccountInput) (SalesAccount, error) {
			return presentChoice(a.PayoutAccounts.Choose(ctx, web.Account(ctx).ID, in.StoreID, in.Body.Holder == "marketplace"))
		})
}

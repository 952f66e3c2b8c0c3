package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/privacy"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

type exportRequest struct {
	AccountID uuid.UUID   `json:"account_id"`
	StoreIDs  []uuid.UUID `json:"store_ids"`
}

// personalExport reaches the person as it is, so its fields only grow.
type personalExport struct {
	Payments       []exportedPayment       `json:"payments"`
	Accounts       []exportedAccount       `json:"payment_accounts"`
	PayoutAccounts []exportedPayoutAccount `json:"payout_accounts"`
}

type exportedPayment struct {
	ID             string    `json:"id"`
	OrderID        uuid.UUID `json:"order_id"`
	StoreID        uuid.UUID `json:"store_id"`
	CreatedAt      time.Time `json:"created_at"`
	Amount         money.KRW `json:"amount"`
	Charged        money.KRW `json:"charged"`
	Refunded       money.KRW `json:"refunded"`
	SettledOutside money.KRW `json:"settled_outside"`
	PayMethod      string    `json:"pay_method"`
	ReceiptURL     string    `json:"receipt_url"`
}

type exportedAccount struct {
	StoreID        uuid.UUID `json:"store_id"`
	PortOneStoreID string    `json:"portone_store_id"`
	ChannelKey     string    `json:"channel_key"`
	Provider       string    `json:"pg_provider"`
}

type exportedPayoutAccount struct {
	StoreID uuid.UUID `json:"store_id"`
	PayoutAccount
}

func (a *API) exportRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "internalExport", Pattern: "POST /exports"},
		func(ctx context.Context, in *struct{ Body exportRequest }) (personalExport, error) {
			own, err := a.Export.Get(ctx, in.Body.AccountID, in.Body.StoreIDs)
			return presentExport(own), err
		})
}

func presentExport(own privacy.Copy) personalExport {
	return personalExport{
		Payments: convert.Slice(own.Payments, func(p ports.OwnPayment) exportedPayment {
			p.CreatedAt = p.CreatedAt.UTC()
			return exportedPayment(p)
		}),
		Accounts: convert.Slice(own.Accounts, func(account ports.OwnAccount) exportedAccount { return exportedAccount(account) }),
		PayoutAccounts: convert.Slice(own.PayoutAccounts, func(state payout.State) exportedPayoutAccount {
			masked, _ := presentPayoutAccount(state, nil)
			return exportedPayoutAccount{StoreID: state.StoreID, PayoutAccount: masked}
		}),
	}
}

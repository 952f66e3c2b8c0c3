package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/web"
)

type paymentInfoStatus struct {
	Configured bool `json:"configured"`
}

type sharedAccountsRequest struct {
	StoreIDs []uuid.UUID `json:"store_ids"`
}

type sharedAccountsInput struct {
	StorePath
	Body sharedAccountsRequest
}

type sharedAccounts struct {
	PaymentAccount bool `json:"payment_account"`
	BankAccount    bool `json:"bank_account"`
}

type operatorRequest struct {
	Operator string `json:"operator"`
}

type settleRequest struct {
	Operator  string     `json:"operator"`
	Note      string     `json:"note"`
	Amount    *money.KRW `json:"amount"`
	Key       string     `json:"key"`
	RequestID string     `json:"request_id"`
	Force     bool       `json:"force"`
}

type eraseNotesRequest struct {
	PaymentIDs []string `json:"payment_ids" minItems:"1" maxItems:"1000"`
}

type operatorInput struct {
	PaymentPath
	Body operatorRequest
}

type settleInput struct {
	PaymentPath
	Body settleRequest
}

func (a *API) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "internalPaymentInfo", Pattern: "GET /stores/{store_id}/payment-info"},
		func(ctx context.Context, in *StorePath) (paymentInfoStatus, error) {
			configured, err := a.PaymentInfo.Configured(ctx, in.StoreID)
			return paymentInfoStatus{Configured: configured}, err
		})
	web.JSON(g, web.Route{ID: "internalSharedAccounts", Pattern: "POST /stores/{store_id}/shared-accounts"},
		func(ctx context.Context, in *sharedAccountsInput) (sharedAccounts, error) {
			shared, err := a.PayoutAccounts.SharedWith(ctx, in.StoreID, in.Body.StoreIDs)
			return sharedAccounts(shared), err
		})
	web.Empty(g, web.Route{ID: "internalWithdrawStore", Pattern: "POST /stores/{store_id}/withdrawal"},
		func(ctx context.Context, in *StorePath) error { return a.PaymentInfo.Withdraw(ctx, in.StoreID) })
	web.Empty(g, web.Route{ID: "internalEraseNotes", Pattern: "POST /notes/erase"},
		func(ctx context.Context, in *struct{ Body eraseNotesRequest }) error {
			return a.Notes.Forget(ctx, in.Body.PaymentIDs)
		})
	web.JSON(g, web.Route{ID: "internalRetryRefund", Pattern: "POST /refunds/{payment_id}/retry"},
		func(ctx context.Context, in *operatorInput) (events.PaymentReport, error) {
			state, err := a.Refunds.Retry(ctx, in.PaymentID, in.Body.Operator)
			return events.NewReport(state), err
		})
	web.JSON(g, web.Route{ID: "internalTakeOverRefund", Pattern: "POST /refunds/{payment_id}/take-over"},
		func(ctx context.Context, in *operatorInput) (events.PaymentReport, error) {
			state, err := a.Refunds.TakeOver(ctx, in.PaymentID, in.Body.Operator)
			return events.NewReport(state), err
		})
	web.JSON(g, web.Route{ID: "internalSettleRefund", Pattern: "POST /refunds/{payment_id}/settle"},
		func(ctx context.Context, in *settleInput) (events.PaymentReport, error) {
			b := in.Body
			state, err := a.Refunds.Settle(ctx, in.PaymentID, payment.Settlement{
				Amount: b.Amount, Operator: b.Operator, Note: b.Note, Key: b.Key, RequestID: b.RequestID, Force: b.Force,
			})
			return events.NewReport(state), err
		})
}

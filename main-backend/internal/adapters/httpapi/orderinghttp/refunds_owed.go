package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) refundRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listRefunds", Pattern: "GET /refunds", Summary: "List refunds; by default those still owed"}, r.listRefunds)
	web.JSON(g, web.Route{ID: "retryRefund", Pattern: "POST /refunds/{id}/retry", Summary: "Send a failed refund to PortOne again"}, r.retryRefund)
	web.JSON(g, web.Route{ID: "takeOverRefund", Pattern: "POST /refunds/{id}/take-over",
		Summary: "Stop a failed refund's retries, to pay it by hand"}, r.takeOverRefund)
	web.JSON(g, web.Route{ID: "settleRefund", Pattern: "POST /refunds/{id}/settle",
		Summary: "Note that a failed refund was paid back outside PortOne"}, r.settleRefund)
	web.JSON(g, web.Route{ID: "getPaidByStore", Pattern: "GET /refunds/{id}/paid-by-store", Summary: "See who has paid what was settled"}, r.getPaidByStore)
	web.JSON(g, web.Route{ID: "setPaidByStore", Pattern: "PUT /refunds/{id}/paid-by-store",
		Summary: "Say how much of what was settled the store has paid itself"}, r.setPaidByStore)
	web.JSON(g, web.Route{ID: "closeOverpayment", Pattern: "POST /refunds/{id}/close-overpayment",
		Summary: "Note that an overpayment has come back, or is given up"}, r.closeOverpayment)
}

type listRefundsInput struct {
	Status opsview.RefundStatus `query:"status"`
	page.Request
}

func (r *Routes) listRefunds(ctx context.Context, in *listRefundsInput) (OrderPage[opsview.Refund], error) {
	listing, err := r.Refunds.List(ctx, httpapi.Actor(ctx), order.RefundStatus(in.Status), in.Request)
	return presentListing(listing, opsview.NewRefund), err
}

// RefundPath is embedded by the inputs of routes below a refund.
type RefundPath struct {
	PaymentID string `path:"id" maxLength:"64" doc:"The payment's id"`
}

func (r *Routes) retryRefund(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
	state, err := r.Refunds.Retry(ctx, httpapi.Actor(ctx), in.PaymentID)
	return opsview.NewRefund(state), err
}

func (r *Routes) takeOverRefund(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
	state, err := r.Refunds.TakeOver(ctx, httpapi.Actor(ctx), in.PaymentID)
	return opsview.NewRefund(state), err
}

// RefundSettlement says how a refund was paid back.
type RefundSettlement struct {
	Amount *money.KRW `json:"amount,omitempty" minimum:"1" doc:"What was paid; the rest stays owed. If left out, all that is owed, provided that this has not changed since the refund first failed"`
	Force  bool       `json:"force,omitempty" doc:"Record a transfer that has been made, though it is more than is owed or an amount is in doubt"`
	Note   string     `json:"note,omitempty" doc:"Up to 500 characters"`
}

type settleRefundInput struct {
	RefundPath
	httpapi.Idempotent
	Body *RefundSettlement
}

func (r *Routes) settleRefund(ctx context.Context, in *settleRefundInput) (opsview.Refund, error) {
	body := convert.OrZero(in.Body)
	state, err := r.Refunds.Settle(ctx, httpapi.Actor(ctx), in.PaymentID, orderingports.Settlement{
		Note: body.Note, Amount: body.Amount, Key: in.Key, Force: body.Force,
	})
	return opsview.NewRefund(state), err
}

func (r *Routes) getPaidByStore(ctx context.Context, in *RefundPath) (opsview.RefundPayers, error) {
	payers, err := r.Refunds.Payers(ctx, httpapi.Actor(ctx), in.PaymentID)
	return opsview.RefundPayers(payers), err
}

// PaidByStore is the store's part of a refund's settled_outside.
type PaidByStore struct {
	Amount money.KRW `json:"amount" minimum:"0" doc:"In all, so a repeat changes nothing, and a lower amount corrects a mistake"`
}

type setPaidByStoreInput struct {
	RefundPath
	Body PaidByStore
}

func (r *Routes) setPaidByStore(ctx context.Context, in *setPaidByStoreInput) (opsview.RefundPayers, error) {
	payers, err := r.Refunds.SetPaidByStore(ctx, httpapi.Actor(ctx), in.PaymentID, in.Body.Amount)
	return opsview.RefundPayers(payers), err
}

// Overpayment is the one that an operator has dealt with.
type Overpayment struct {
	Amount money.KRW `json:"amount" minimum:"1" doc:"The refund's overpaid"`
}

type closeOverpaymentInput struct {
	RefundPath
	Body Overpayment
}

func (r *Routes) closeOverpayment(ctx context.Context, in *closeOverpaymentInput) (opsview.Refund, error) {
	state, err := r.Refunds.CloseOverpayment(ctx, httpapi.Actor(ctx), in.PaymentID, in.Body.Amount)
	return opsview.NewRefund(state), err
}

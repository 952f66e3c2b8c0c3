package httpapi

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

type listRefundsInput struct {
	Status payment.RefundStatus `query:"status" enum:"pending,completed,failed"`
	page.Request
}

// RefundPath is embedded by the inputs of routes below a refund.
type RefundPath struct {
	PaymentID string `path:"id" maxLength:"64" doc:"The payment's id"`
}

// RefundSettlement says how a refund was paid back.
type RefundSettlement struct {
	Amount *money.KRW `json:"amount,omitempty" minimum:"1" doc:"What was paid; the rest stays owed. If left out, all that is owed, provided that this has not changed since the refund first failed"`
	Force  bool       `json:"force,omitempty" doc:"Record a transfer that has been made, though it is more than is owed or an amount is in doubt"`
	Note   string     `json:"note,omitempty" doc:"Up to 500 characters"`
}

type settleRefundInput struct {
	RefundPath
	Key  string `header:"Idempotency-Key" maxLength:"255" doc:"A repeat with this key records nothing more"`
	Body *RefundSettlement
}

func (a *API) refundRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listRefunds", Pattern: "GET /refunds", Summary: "List refunds; by default those still owed"},
		func(ctx context.Context, in *listRefundsInput) (page.List[opsview.Refund], error) {
			list, err := a.Refunds.List(ctx, in.Status, in.Request)
			return page.Map(list, opsview.NewRefund), err
		})
	web.JSON(g, web.Route{ID: "getRefund", Pattern: "GET /refunds/{id}", Summary: "Get a refund"},
		func(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
			state, err := a.Refunds.Get(ctx, in.PaymentID)
			return opsview.NewRefund(state), err
		})
	web.JSON(g, web.Route{ID: "retryRefund", Pattern: "POST /refunds/{id}/retry", Summary: "Send a failed refund to PortOne again"},
		func(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
			state, err := a.Refunds.Retry(ctx, in.PaymentID, web.Operator(ctx).Name)
			return opsview.NewRefund(state), err
		})
	web.JSON(g, web.Route{ID: "takeOverRefund", Pattern: "POST /refunds/{id}/take-over", Summary: "Stop a failed refund's retries, to pay it by hand"},
		func(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
			state, err := a.Refunds.TakeOver(ctx, in.PaymentID, web.Operator(ctx).Name)
			return opsview.NewRefund(state), err
		})
	web.JSON(g, web.Route{ID: "settleRefund", Pattern: "POST /refunds/{id}/settle", Summary: "Note that a failed refund was paid back outside PortOne"},
		func(ctx context.Context, in *settleRefundInput) (opsview.Refund, error) {
			settlement := payment.Settlement{Operator: web.Operator(ctx).Name, Key: in.Key}
			if body := in.Body; body != nil {
				settlement.Amount, settlement.Note, settlement.Force = body.Amount, body.Note, body.Force
			}
			state, err := a.Refunds.Settle(ctx, in.PaymentID, settlement)
			return opsview.NewRefund(state), err
		})
}

package httpapi

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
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
	Note string `json:"note,omitempty" doc:"Up to 500 characters"`
}

type settleRefundInput struct {
	RefundPath
	Body *RefundSettlement
}

func (a *API) refundRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listRefunds", Pattern: "GET /refunds", Summary: "List refunds; by default those still owed"},
		func(ctx context.Context, in *listRefundsInput) (page.List[opsview.Refund], error) {
			list, err := a.Refunds.List(ctx, in.Status, in.Request)
			return page.Map(list, opsview.NewRefund), err
		})
	web.JSON(g, web.Route{ID: "retryRefund", Pattern: "POST /refunds/{id}/retry", Summary: "Send a failed refund to PortOne again"},
		func(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
			state, err := a.Refunds.Retry(ctx, in.PaymentID, web.Operator(ctx))
			return opsview.NewRefund(state), err
		})
	web.JSON(g, web.Route{ID: "settleRefund", Pattern: "POST /refunds/{id}/settle", Summary: "Note that a failed refund was paid back outside PortOne"},
		func(ctx context.Context, in *settleRefundInput) (opsview.Refund, error) {
			var note string
			if in.Body != nil {
				note = in.Body.Note
			}
			state, err := a.Refunds.Settle(ctx, in.PaymentID, web.Operator(ctx), note)
			return opsview.NewRefund(state), err
		})
}

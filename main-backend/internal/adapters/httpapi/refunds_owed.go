package httpapi

import (
	"context"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) refundRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listRefunds", Pattern: "GET /refunds", Summary: "List refunds; by default those still owed"}, a.listRefunds)
	web.JSON(g, web.Route{ID: "retryRefund", Pattern: "POST /refunds/{id}/retry", Summary: "Send a failed refund to PortOne again"}, a.retryRefund)
	web.JSON(g, web.Route{ID: "settleRefund", Pattern: "POST /refunds/{id}/settle",
		Summary: "Note that a failed refund was paid back outside PortOne"}, a.settleRefund)
}

type listRefundsInput struct {
	Status order.RefundStatus `query:"status" enum:"pending,completed,failed"`
	page.Request
}

func (a *API) listRefunds(ctx context.Context, in *listRefundsInput) (OrderPage[opsview.Refund], error) {
	listing, err := a.Refunds.List(ctx, in.Status, in.Request)
	return presentListing(listing, opsview.NewRefund), err
}

// RefundPath is embedded by the inputs of routes below a refund.
type RefundPath struct {
	PaymentID string `path:"id" maxLength:"64" doc:"The payment's id"`
}

func (a *API) retryRefund(ctx context.Context, in *RefundPath) (opsview.Refund, error) {
	state, err := a.Refunds.Retry(ctx, in.PaymentID, web.Operator(ctx))
	return opsview.NewRefund(state), err
}

// RefundSettlement says how a refund was paid back.
type RefundSettlement struct {
	Note string `json:"note,omitempty" doc:"Up to 500 characters"`
}

type settleRefundInput struct {
	RefundPath
	Body *RefundSettlement
}

func (a *API) settleRefund(ctx context.Context, in *settleRefundInput) (opsview.Refund, error) {
	state, err := a.Refunds.Settle(ctx, in.PaymentID, web.Operator(ctx), orZero(in.Body).Note)
	return opsview.NewRefund(state), err
}

package orderinghttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/web"
)

func (r *Routes) unknownChargeRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "refundUnknownCharge", Pattern: "POST /unknown-charges/{id}/refund",
		Summary: "Pay back a charge that no order knows"}, r.refundUnknownCharge)
	web.JSON(g, web.Route{ID: "keepUnknownCharge", Pattern: "POST /unknown-charges/{id}/keep",
		Summary: "Note that a charge which no order knows is rightly the shop's"}, r.keepUnknownCharge)
}

// ChargeToKeep says whose charge it is.
type ChargeToKeep struct {
	StoreID uuid.UUID `json:"store_id" format:"uuid" doc:"As the audit names it"`
}

// ChargeToRefund also says how much goes back.
type ChargeToRefund struct {
	ChargeToKeep
	Amount money.KRW `json:"amount" minimum:"1" doc:"All that is left of the charge"`
}

type keepChargeInput struct {
	RefundPath
	Body ChargeToKeep
}

type refundChargeInput struct {
	RefundPath
	Body ChargeToRefund
}

func (r *Routes) refundUnknownCharge(ctx context.Context, in *refundChargeInput) (opsview.DecidedCharge, error) {
	report, err := r.Recovery.DecideCharge(ctx, httpapi.Actor(ctx), orderingports.Verdict{PaymentID: in.PaymentID, StoreID: in.Body.StoreID, Refund: in.Body.Amount})
	return opsview.NewDecidedCharge(report), err
}

func (r *Routes) keepUnknownCharge(ctx context.Context, in *keepChargeInput) (opsview.DecidedCharge, error) {
	report, err := r.Recovery.DecideCharge(ctx, httpapi.Actor(ctx), orderingports.Verdict{PaymentID: in.PaymentID, StoreID: in.Body.StoreID})
	return opsview.NewDecidedCharge(report), err
}

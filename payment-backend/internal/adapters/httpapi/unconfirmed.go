package httpapi

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// ChargeFinding is what PortOne's console shows of a payment.
type ChargeFinding struct {
	Charged  money.KRW `json:"charged" minimum:"0" doc:"0 if the customer was not charged"`
	Refunded money.KRW `json:"refunded,omitempty" minimum:"0" doc:"What the console shows as refunded already"`
}

type closeUnconfirmedInput struct {
	PaymentPath
	Body ChargeFinding
}

func (a *API) unconfirmedRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listUnconfirmedCharges", Pattern: "GET /unconfirmed-charges",
		Summary: "List the payments that a webhook called paid, and that PortOne cannot be asked about"},
		func(ctx context.Context, in *page.Request) (page.List[opsview.UnconfirmedCharge], error) {
			list, err := a.Capture.ListUnconfirmed(ctx, *in)
			return page.Map(list, opsview.NewUnconfirmedCharge), err
		})
	web.JSON(g, web.Route{ID: "closeUnconfirmedCharge", Pattern: "POST /unconfirmed-charges/{payment_id}/close",
		Summary: "Record what PortOne's console shows; a charge then becomes a sale or a refund"},
		func(ctx context.Context, in *closeUnconfirmedInput) (opsview.UnconfirmedCharge, error) {
			finding := payment.Finding{Charged: in.Body.Charged, Refunded: in.Body.Refunded, Operator: web.Operator(ctx).Name}
			state, err := a.Capture.CloseUnconfirmed(ctx, in.PaymentID, finding)
			return opsview.NewUnconfirmedCharge(state), err
		})
}

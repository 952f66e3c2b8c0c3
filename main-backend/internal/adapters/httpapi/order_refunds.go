package httpapi

import (
	"context"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/web"
)

// RefundRequest asks to refund an order.
type RefundRequest struct {
	Reason
	Lines []Item `json:"lines,omitempty" minItems:"1" maxItems:"20" doc:"If left out, all that remains is refunded"`
}

// units returns nil for the whole order.
func (r RefundRequest) units() (*order.Basket, error) {
	if r.Lines == nil {
		return nil, nil //nolint:nilnil // No basket means everything.
	}
	basket, err := newBasket(r.Lines)
	return &basket, err
}

type refundStoreOrderInput struct {
	StoreOrderPath
	Idempotent
	Body *RefundRequest
}

func (a *API) refundStoreOrder(ctx context.Context, in *refundStoreOrderInput) (StoreOrder, error) {
	found, err := a.Fulfilment.Get(ctx, in.claim(ctx), in.OrderID)
	if err != nil {
		return StoreOrder{}, err
	}
	refunded, err := a.refundOnce(ctx, callerID(ctx).String(), in.Idempotent, found, orZero(in.Body), a.Fulfilment.Refund)
	if err != nil {
		return StoreOrder{}, err
	}
	shown := []StoreOrder{refunded}
	err = a.addProfiles(ctx, shown, found.State) // The answer may be a kept one, so the order as it is now decides.
	return shown[0], err
}

type refundOrderInput struct {
	AnyOrderPath
	Idempotent
	Body *RefundRequest
}

func (a *API) refundOrder(ctx context.Context, in *refundOrderInput) (SupportOrder, error) {
	found, err := a.Support.Find(ctx, in.ID)
	if err != nil {
		return SupportOrder{}, err
	}
	refund, err := a.Support.RefunderFor(ctx, found)
	if err != nil {
		return SupportOrder{}, err
	}
	refunded, err := a.refundOnce(ctx, "operator:"+web.Operator(ctx), in.Idempotent, found, orZero(in.Body), refund)
	if err != nil {
		return SupportOrder{}, err
	}
	return a.supportOrder(ctx, refunded)
}

func (a *API) refundOnce(
	ctx context.Context, caller string, key Idempotent, found history.Found, body RefundRequest,
	refund func(ctx context.Context, found history.Found, units *order.Basket, note string) (order.State, error),
) (StoreOrder, error) {
	units, err := body.units()
	if err != nil {
		return StoreOrder{}, err
	}
	request := key.request(caller, "refundOrder", found.ID, body)
	return idempotency.Do(ctx, a.Idempotency, request, func(ctx context.Context) (StoreOrder, error) {
		state, err := refund(ctx, found, units, body.Reason.Reason)
		return presentStoreOrder(state), err
	})
}

package httpapi

import (
	"context"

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
	body := orZero(in.Body)
	units, err := body.units()
	if err != nil {
		return StoreOrder{}, err
	}
	found, err := a.Fulfilment.Get(ctx, in.claim(ctx), in.OrderID)
	if err != nil {
		return StoreOrder{}, err
	}
	request := in.request(callerID(ctx).String(), "refundStoreOrder", in.OrderID, body)
	refunded, err := idempotency.Do(ctx, a.Idempotency, request, func(ctx context.Context) (StoreOrder, error) {
		state, err := a.Fulfilment.Refund(ctx, found, units, body.Reason.Reason)
		return presentStoreOrder(state), err
	})
	return a.storeOrder(ctx, refunded, err)
}

type refundOrderInput struct {
	AnyOrderPath
	Idempotent
	Body *RefundRequest
}

func (a *API) refundOrder(ctx context.Context, in *refundOrderInput) (StoreOrder, error) {
	body := orZero(in.Body)
	units, err := body.units()
	if err != nil {
		return StoreOrder{}, err
	}
	found, err := a.Support.Find(ctx, in.ID)
	if err != nil {
		return StoreOrder{}, err
	}
	request := in.request("operator:"+web.Operator(ctx), "refundOrder", found.ID, body)
	refunded, err := idempotency.Do(ctx, a.Idempotency, request, func(ctx context.Context) (StoreOrder, error) {
		state, err := a.Support.Refund(ctx, found, units, body.Reason.Reason)
		return presentStoreOrder(state), err
	})
	return a.storeOrder(ctx, refunded, err)
}

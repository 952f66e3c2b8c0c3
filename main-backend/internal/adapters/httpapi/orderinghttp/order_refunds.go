package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/platform/convert"
)

// RefundRequest asks to refund an order.
type RefundRequest struct {
	Reason
	Lines []Item `json:"lines,omitempty" minItems:"1" maxItems:"20" doc:"If left out, all that remains is refunded"`
}

func refundRequest(key string, body RefundRequest, reply *StoreOrder) ordering.RefundRequest {
	return ordering.RefundRequest{Request: app.Request[ordering.View]{Key: key, Body: body, Reply: reply}, Items: items(body.Lines), Note: body.Reason.Reason}
}

type refundStoreOrderInput struct {
	StoreOrderPath
	httpapi.Idempotent
	Body *RefundRequest
}

func (r *Routes) refundStoreOrder(ctx context.Context, in *refundStoreOrderInput) (StoreOrder, error) {
	var refunded StoreOrder
	profile, err := r.Fulfilment.Refund(ctx, httpapi.Actor(ctx), in.StoreID, in.OrderID, refundRequest(in.Key, convert.OrZero(in.Body), &refunded))
	refunded.Customer = presentCustomer(profile)
	return refunded, err
}

type refundOrderInput struct {
	AnyOrderPath
	httpapi.Idempotent
	Body *RefundRequest
}

func (r *Routes) refundOrder(ctx context.Context, in *refundOrderInput) (SupportOrder, error) {
	var refunded StoreOrder
	profile, err := r.Support.Refund(ctx, httpapi.Actor(ctx), in.ID, refundRequest(in.Key, convert.OrZero(in.Body), &refunded))
	refunded.Customer = presentCustomer(profile)
	return SupportOrder{StoreOrder: refunded}, err
}

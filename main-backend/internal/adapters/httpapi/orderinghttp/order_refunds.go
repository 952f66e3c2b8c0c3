package orderinghttp

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
)

// RefundScope is some units, or an amount. With neither, it is all that remains.
type RefundScope struct {
	Lines     []Item       `json:"lines,omitempty" minItems:"1" maxItems:"20"`
	Amount    refundAmount `json:"amount,omitempty" minimum:"1" doc:"In place of lines. It moves no stock"`
	ProductID uuid.UUID    `json:"product_id,omitzero" required:"false" format:"uuid" doc:"The line that amount counts against. Without one, it is split between the taxable and the exempt part"`
}

// Terms returns the scope as the domain takes it.
func (s RefundScope) Terms() order.RefundTerms {
	if s.Amount == nullAmount && s.Lines != nil {
		s.Amount = 0
	}
	return order.RefundTerms{Items: items(s.Lines), Amount: money.KRW(s.Amount), ProductID: s.ProductID}
}

// refundAmount tells null from no amount, which would refund everything. JavaScript sends null for a number that it could not read.
type refundAmount int64

// nullAmount is refused, like any amount below zero.
const nullAmount = -1

func (a *refundAmount) UnmarshalJSON(encoded []byte) error {
	*a = nullAmount
	return json.Unmarshal(encoded, (*int64)(a))
}

// RefundRequest asks to refund an order. With neither lines nor amount, all that remains is refunded.
type RefundRequest struct {
	Reason
	RefundScope
}

// Bearer is who pays for a refund.
type Bearer struct {
	BorneBy string `json:"borne_by,omitempty" enum:"store,marketplace" doc:"The store, if left out. With marketplace, the store's proceeds and the fee stay as they were"`
}

// Covered reports whether that is the marketplace.
func (b Bearer) Covered() bool { return b.BorneBy == "marketplace" }

// SupportRefund is an operator's RefundRequest.
type SupportRefund struct {
	RefundRequest
	Bearer
}

func refundRequest(key string, body SupportRefund, reply *StoreOrder) ordering.RefundRequest {
	terms := body.Terms()
	terms.Note, terms.Covered = body.Reason.Reason, body.Covered()
	return ordering.RefundRequest{Request: app.Request[ordering.View]{Key: key, Body: body, Reply: reply}, RefundTerms: terms}
}

type refundStoreOrderInput struct {
	StoreOrderPath
	httpapi.Idempotent
	Body *RefundRequest
}

func (r *Routes) refundStoreOrder(ctx context.Context, in *refundStoreOrderInput) (StoreOrder, error) {
	var refunded StoreOrder
	request := refundRequest(in.Key, SupportRefund{RefundRequest: convert.OrZero(in.Body)}, &refunded)
	people, err := r.Fulfilment.Refund(ctx, httpapi.Actor(ctx), in.StoreID, in.OrderID, request)
	refunded.name(people)
	return refunded, err
}

type refundOrderInput struct {
	AnyOrderPath
	ContactChoice
	httpapi.Idempotent
	Body *SupportRefund
}

func (r *Routes) refundOrder(ctx context.Context, in *refundOrderInput) (SupportOrder, error) {
	var refunded StoreOrder
	people, err := r.Support.Refund(ctx, httpapi.Actor(ctx), in.ID, refundRequest(in.Key, convert.OrZero(in.Body), &refunded), in.Contact)
	refunded.name(people)
	return SupportOrder{StoreOrder: refunded}, err
}

// Package opsview is the JSON that operators read, the same from /api/ops and from the subcommands.
package opsview

import (
	"cmp"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/web"
)

// Refund is all that goes back on one payment.
type Refund struct {
	ID                string       `json:"id" doc:"The same as payment_id"`
	PaymentID         string       `json:"payment_id"`
	OrderID           uuid.UUID    `json:"order_id" format:"uuid"`
	OrderNumber       string       `json:"order_number"`
	StoreID           uuid.UUID    `json:"store_id" format:"uuid"`
	StoreName         string       `json:"store_name"`
	Status            RefundStatus `json:"status"`
	Reason            order.Reason `json:"reason"`
	ReasonNote        string       `json:"reason_note" doc:"In the words of whoever asked for the refund"`
	Charged           money.KRW    `json:"charged"`
	Amount            money.KRW    `json:"amount"`
	Owed              money.KRW    `json:"owed"`
	Refunded          money.KRW    `json:"refunded"`
	SettledOutside    money.KRW    `json:"settled_outside"`
	Overpaid          money.KRW    `json:"overpaid" doc:"How much more than the charge has gone back"`
	OverpaymentClosed money.KRW    `json:"overpayment_closed" doc:"The part of overpaid that an operator has dealt with"`
	RequestedAt       time.Time    `json:"requested_at,omitzero" doc:"When it was last raised, or retried by an operator"`
	ErrorKind         string       `json:"error_kind"`
	ErrorDetail       string       `json:"error_detail"`
	TakenOver         bool         `json:"taken_over" doc:"An operator has stopped its retries, to pay it by hand"`
}

// NewRefund returns the order's refund.
func NewRefund(s order.State) Refund {
	var failure order.Failure
	if s.Refund.Status() == order.RefundFailed {
		failure = s.Refund.Failure
	}
	note, requestedAt := "", s.Refund.RequestedAt
	for _, change := range s.Timeline {
		if change.Event == order.EventRefundRequested {
			note, requestedAt = cmp.Or(change.Note, note), change.At
		}
	}
	return Refund{
		ID: s.PaymentID, PaymentID: s.PaymentID, OrderID: s.ID, OrderNumber: order.NumberOf(s.ID).String(), StoreID: s.Day.StoreID, StoreName: s.StoreName, ReasonNote: note,
		Status: RefundStatus(s.Refund.Status()), Reason: s.Refund.Reason, Charged: s.Charged, Amount: s.Refund.Total,
		Refunded: s.Refund.Refunded, SettledOutside: s.Refund.SettledOutside, RequestedAt: requestedAt.UTC(),
		Owed: s.Refund.Owed(), Overpaid: s.Overpaid(), OverpaymentClosed: s.OverpaymentClosed(),
		ErrorKind: failure.Kind, ErrorDetail: failure.Detail, TakenOver: failure.TakenOver,
	}
}

// RefundPayers says whose money a refund's settled_outside was.
type RefundPayers struct {
	Marketplace money.KRW `json:"paid_by_marketplace"`
	Store       money.KRW `json:"paid_by_store"`
}

// RefundStatus is one type in the API document, for orders and for operators' refunds.
type RefundStatus order.RefundStatus

// Schema implements huma.SchemaProvider.
func (RefundStatus) Schema(schemas huma.Registry) *huma.Schema {
	return web.Enum(schemas, "RefundStatus", "", order.RefundPending, order.RefundCompleted, order.RefundFailed)
}

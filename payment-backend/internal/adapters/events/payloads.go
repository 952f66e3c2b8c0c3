// Package events is payment-backend's side of the Kafka topics.
package events

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/messaging"
)

const (
	topicRefundRequested = "order.refund.requested"
	topicStoreWithdrawn  = "seller.store.withdrawn"
	topicCaptured        = "payment.captured"
	topicRefundCompleted = "payment.refund.completed"
	topicRefundFailed    = "payment.refund.failed"
)

// Topics names every topic of the system.
var Topics = messaging.Topics{topicRefundRequested, topicStoreWithdrawn, topicCaptured, topicRefundCompleted, topicRefundFailed}

type subject struct {
	PaymentID string    `json:"payment_id"`
	OrderID   uuid.UUID `json:"order_id"`
	StoreID   uuid.UUID `json:"store_id"`
}

// Captured is the payload of payment.captured, and the body of the direct call that races it.
type Captured struct {
	subject
	Charged  int64  `json:"charged"`
	Currency string `json:"currency"`
	Refunded int64  `json:"refunded"`
	Mismatch bool   `json:"mismatch"`
}

type refundRequested struct {
	subject
	RefundTotal int64  `json:"refund_total"`
	Reason      string `json:"reason"`
}

type refundCompleted struct {
	refundRequested
	Charged        int64 `json:"charged"`
	Refunded       int64 `json:"refunded"`
	SettledOutside int64 `json:"settled_outside"`
}

type refundFailed struct {
	refundCompleted
	ErrorKind   payment.FailureKind `json:"error_kind"`
	ErrorDetail string              `json:"error_detail"`
}

type storeWithdrawn struct {
	StoreID uuid.UUID `json:"store_id"`
}

// NewCaptured returns the announcement of a payment's charge.
func NewCaptured(s payment.State) Captured {
	return Captured{subjectOf(s), s.Charge.Amount, s.Charge.Currency, s.Refund.Refunded, s.Charge.Mismatch}
}

func subjectOf(s payment.State) subject {
	return subject{PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.Merchant.StoreID}
}

func totalsOf(s payment.State) refundCompleted {
	return refundCompleted{
		refundRequested: refundRequested{subject: subjectOf(s), RefundTotal: s.Refund.Total, Reason: s.Refund.Reason},
		Charged:         s.Charge.Amount,
		Refunded:        s.Refund.Refunded,
		SettledOutside:  s.Refund.SettledOutside,
	}
}

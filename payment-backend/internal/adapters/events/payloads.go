// Package events is payment-backend's side of the Kafka topics.
package events

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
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
	Charged         money.KRW `json:"charged"`
	Currency        string    `json:"currency"`
	Refunded        money.KRW `json:"refunded"`
	ConsoleRefunded money.KRW `json:"console_refunded"`
	Mismatch        bool      `json:"mismatch"`
}

type refundRequested struct {
	subject
	RefundTotal money.KRW `json:"refund_total"`
	Reason      string    `json:"reason"`
	Refunded    money.KRW `json:"refunded"`
	// ConsoleRefunded is absent from a request that does not tell console refunds apart.
	ConsoleRefunded *money.KRW `json:"console_refunded"`
	SettledOutside  money.KRW  `json:"settled_outside"`
	Sequence        int64      `json:"sequence"`
}

func (e refundRequested) request() payment.Request {
	request := payment.Request{Total: e.RefundTotal, Reason: e.Reason, Sequence: e.Sequence}
	if e.ConsoleRefunded != nil {
		request.Known = &payment.Totals{Refunded: e.Refunded, Console: *e.ConsoleRefunded, SettledOutside: e.SettledOutside}
	}
	return request
}

// PaymentReport is where a payment stands. It is the payload of both refund topics, and is also sent by direct call.
type PaymentReport struct {
	subject
	Sequence        int64     `json:"sequence"`
	RefundTotal     money.KRW `json:"refund_total"`
	Reason          string    `json:"reason"`
	Charged         money.KRW `json:"charged"`
	Refunded        money.KRW `json:"refunded"`
	ConsoleRefunded money.KRW `json:"console_refunded"`
	SettledOutside  money.KRW `json:"settled_outside"`
	// The error is there only while the refund is failed.
	ErrorKind   payment.FailureKind `json:"error_kind,omitempty"`
	ErrorDetail string              `json:"error_detail,omitempty"`
	TakenOver   bool                `json:"taken_over,omitempty"`
	Unconfirmed bool                `json:"unconfirmed,omitempty"`
}

type storeWithdrawn struct {
	StoreID uuid.UUID `json:"store_id"`
}

// NewCaptured returns the announcement of a payment's charge.
func NewCaptured(s payment.State) Captured {
	return Captured{subjectOf(s), s.Charge.Amount, s.Charge.Currency, s.Refund.Refunded, s.Refund.Console, s.Charge.Mismatch}
}

// NewReport returns where the payment stands.
func NewReport(s payment.State) PaymentReport {
	failure := s.Failure()
	return PaymentReport{
		subject: subjectOf(s), Sequence: s.News.Sequence, RefundTotal: s.Refund.Total, Reason: s.Refund.Reason, Charged: s.Charge.Amount,
		Refunded: s.Refund.Refunded, ConsoleRefunded: s.Refund.Console, SettledOutside: s.Refund.SettledOutside,
		ErrorKind: failure.Kind, ErrorDetail: failure.Detail, TakenOver: s.Refund.Recovery.TakenOverBy != "", Unconfirmed: s.Unconfirmed(),
	}
}

func subjectOf(s payment.State) subject {
	return subject{PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.Merchant.StoreID}
}

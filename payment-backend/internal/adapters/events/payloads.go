// Package events is payment-backend's side of the Kafka topics.
package events

import (
	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/convert"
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
	// OnMarketplace is whether the payment is pinned to the marketplace's account.
	OnMarketplace bool `json:"on_marketplace,omitempty"`
}

// Captured is the payload of payment.captured, and the body of the direct call that races it.
type Captured struct {
	subject
	Charged         money.KRW `json:"charged"`
	Currency        string    `json:"currency"`
	Refunded        money.KRW `json:"refunded"`
	ConsoleRefunded money.KRW `json:"console_refunded"`
	Mismatch        bool      `json:"mismatch"`
	ConsoleTaxFree  money.KRW `json:"console_tax_free,omitempty"`
	PayMethod       string    `json:"pay_method,omitempty"`
	ReceiptURL      string    `json:"receipt_url,omitempty"`
}

// RefundSteps say how much of what had been requested by each moment is exempt from VAT.
type RefundSteps []refundStep

type refundStep struct {
	Requested money.KRW `json:"requested"`
	TaxFree   money.KRW `json:"tax_free"`
}

// Steps returns them as the domain has them.
func (s RefundSteps) Steps() (steps []payment.RefundStep) {
	for _, step := range s {
		steps = append(steps, payment.RefundStep(step))
	}
	return steps
}

type refundRequested struct {
	subject
	RefundTotal money.KRW `json:"refund_total"`
	Reason      string    `json:"reason"`
	Refunded    money.KRW `json:"refunded"`
	// ConsoleRefunded is absent from a request that does not tell console refunds apart.
	ConsoleRefunded *money.KRW  `json:"console_refunded"`
	SettledOutside  money.KRW   `json:"settled_outside"`
	Sequence        int64       `json:"sequence"`
	RefundSteps     RefundSteps `json:"refund_steps,omitempty"`
}

func (e refundRequested) request() payment.Request {
	request := payment.Request{Total: e.RefundTotal, Reason: e.Reason, Sequence: e.Sequence, Steps: e.RefundSteps.Steps()}
	if e.ConsoleRefunded != nil {
		request.Known = &payment.Totals{Refunded: e.Refunded, Console: *e.ConsoleRefunded, SettledOutside: e.SettledOutside}
	}
	return request
}

// PaymentReport is where a payment stands. It is the payload of both refund topics, and is also sent by direct call.
type PaymentReport struct {
	subject
	Sequence        int64       `json:"sequence"`
	RefundTotal     money.KRW   `json:"refund_total"`
	Reason          string      `json:"reason"`
	Charged         money.KRW   `json:"charged"`
	Refunded        money.KRW   `json:"refunded"`
	ConsoleRefunded money.KRW   `json:"console_refunded"`
	SettledOutside  money.KRW   `json:"settled_outside"`
	ConsoleTaxFree  money.KRW   `json:"console_tax_free,omitempty"`
	RefundSteps     RefundSteps `json:"refund_steps,omitempty"`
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
	return Captured{
		subject: subjectOf(s), Charged: s.Charge.Amount, Currency: s.Charge.Currency, Mismatch: s.Charge.Mismatch,
		Refunded: s.Refund.Refunded, ConsoleRefunded: s.Refund.Console, ConsoleTaxFree: s.Refund.ConsoleTaxFree,
		PayMethod: s.Charge.Receipt.Method, ReceiptURL: s.Charge.Receipt.URL,
	}
}

// NewReport returns where the payment stands.
func NewReport(s payment.State) PaymentReport {
	failure := s.Failure()
	return PaymentReport{
		subject: subjectOf(s), Sequence: s.News.Sequence, RefundTotal: s.Refund.Total, Reason: s.Refund.Reason, Charged: s.Charge.Amount,
		Refunded: s.Refund.Refunded, ConsoleRefunded: s.Refund.Console, SettledOutside: s.Refund.SettledOutside,
		ConsoleTaxFree: s.Refund.ConsoleTaxFree, RefundSteps: convert.Slice(s.Refund.Steps, func(step payment.RefundStep) refundStep { return refundStep(step) }),
		ErrorKind: failure.Kind, ErrorDetail: failure.Detail, TakenOver: s.Refund.Recovery.TakenOverBy != "", Unconfirmed: s.Unconfirmed(),
	}
}

func subjectOf(s payment.State) subject {
	return subject{PaymentID: s.ID, OrderID: s.OrderID, StoreID: s.StoreID, OnMarketplace: s.Merchant.OfMarketplace()}
}

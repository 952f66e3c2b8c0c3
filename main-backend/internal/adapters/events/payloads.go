// Package events is main-backend's side of the Kafka topics. Its payloads are held to docs/contracts by tests.
package events

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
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

// Topics are those of the whole system.
var Topics = messaging.Topics{topicRefundRequested, topicStoreWithdrawn, topicCaptured, topicRefundCompleted, topicRefundFailed}

// Payment names the payment that an event is about.
type Payment struct {
	PaymentID string    `json:"payment_id"`
	OrderID   uuid.UUID `json:"order_id"`
	StoreID   uuid.UUID `json:"store_id"`
	// OnMarketplace is set by payment-backend, for a payment on the marketplace's account.
	OnMarketplace bool `json:"on_marketplace,omitempty"`
}

// RefundRequested says how much of a payment should have been refunded by now, and what the order knows of that.
type RefundRequested struct {
	Payment
	RefundTotal     money.KRW    `json:"refund_total"`
	Reason          order.Reason `json:"reason"`
	Refunded        money.KRW    `json:"refunded"`
	ConsoleRefunded money.KRW    `json:"console_refunded"`
	SettledOutside  money.KRW    `json:"settled_outside"`
	Sequence        int64        `json:"sequence"`
	RefundSteps     []RefundStep `json:"refund_steps,omitempty"`
}

// RefundStep says how much of what had been requested by some moment is exempt from VAT.
type RefundStep struct {
	Requested money.KRW `json:"requested"`
	TaxFree   money.KRW `json:"tax_free"`
}

// RefundStepsOf returns those of an order.
func RefundStepsOf(s order.State) []RefundStep {
	return convert.Slice(s.RefundSteps, func(step order.RefundStep) RefundStep { return RefundStep(step) })
}

// StoreWithdrawn says that a store is erased and owes nothing.
type StoreWithdrawn struct {
	StoreID uuid.UUID `json:"store_id"`
}

// PaymentCaptured reports a charge. The internal API takes the same payload, as the fast way.
type PaymentCaptured struct {
	Payment
	Charged         money.KRW `json:"charged"`
	Currency        string    `json:"currency"`
	Refunded        money.KRW `json:"refunded"`
	ConsoleRefunded money.KRW `json:"console_refunded"`
	Mismatch        bool      `json:"mismatch"`
	ConsoleTaxFree  money.KRW `json:"console_tax_free,omitempty"`
	PayMethod       string    `json:"pay_method,omitempty"`
	ReceiptURL      string    `json:"receipt_url,omitempty"`
}

// Charge returns what the order needs to know.
func (e PaymentCaptured) Charge() order.Charge {
	return order.Charge{
		Charged: e.Charged, Currency: e.Currency, Refunded: e.Refunded, Console: e.ConsoleRefunded, ConsoleTaxFree: e.ConsoleTaxFree, Mismatch: e.Mismatch,
		OnMarketplace: e.OnMarketplace, Receipt: order.Receipt{Method: e.PayMethod, URL: e.ReceiptURL},
	}
}

// PaymentReport is where a payment stands. Both refund topics and the internal API carry it.
type PaymentReport struct {
	RefundRequested
	Charged        money.KRW `json:"charged"`
	ConsoleTaxFree money.KRW `json:"console_tax_free,omitempty"`
	ErrorKind      string    `json:"error_kind,omitempty"`
	ErrorDetail    string    `json:"error_detail,omitempty"`
	TakenOver      bool      `json:"taken_over,omitempty"`
	Unconfirmed    bool      `json:"unconfirmed,omitempty"`
}

// Report returns what the order needs to know.
func (e PaymentReport) Report() order.Report {
	return order.Report{
		Sequence: e.Sequence, RefundTotal: e.RefundTotal, Unconfirmed: e.Unconfirmed, OnMarketplace: e.OnMarketplace,
		Totals:      order.Totals{Charged: e.Charged, Refunded: e.Refunded, Console: e.ConsoleRefunded, ConsoleTaxFree: e.ConsoleTaxFree, SettledOutside: e.SettledOutside},
		RefundSteps: convert.Slice(e.RefundSteps, func(step RefundStep) order.RefundStep { return order.RefundStep(step) }),
		Failure:     order.Failure{Kind: e.ErrorKind, Detail: e.ErrorDetail, TakenOver: e.TakenOver},
	}
}

// LostCharge is Report for a payment that has no order.
func (e PaymentReport) LostCharge(kept bool) order.LostCharge {
	return order.LostCharge{PaymentID: e.PaymentID, StoreID: e.StoreID, Kept: kept, Report: e.Report()}
}

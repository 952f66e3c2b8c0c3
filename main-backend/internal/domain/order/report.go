package order

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
)

// Report is where payment-backend says that a payment stands.
type Report struct {
	// Sequence rises with each piece of news about the payment.
	Sequence int64
	Totals
	RefundTotal money.KRW
	RefundSteps []RefundStep
	// Failure is zero unless the refund is failed.
	Failure Failure
	// Unconfirmed is whether a webhook has called the payment paid, and PortOne cannot be asked.
	Unconfirmed   bool
	OnMarketplace bool
}

// LostCharge is where a charge that no order knows stands, after an operator's decision.
type LostCharge struct {
	PaymentID string
	StoreID   uuid.UUID
	Kept      bool
	Report
}

// HasReport reports whether RecordReport would learn nothing. Once true it stays true, so it needs no lock.
func (s State) HasReport(report Report) bool {
	return report.Sequence <= s.ReportSequence && report.Refunded <= s.Refund.Refunded && report.SettledOutside <= s.Refund.SettledOutside
}

// RecordReport takes the totals from any report, and the statuses only from the latest.
func (o *Order) RecordReport(report Report, now time.Time) {
	o.RecordTotals(report.Totals, now)
	if report.Sequence < o.state.ReportSequence {
		return
	}
	newer := report.Sequence > o.state.ReportSequence
	o.state.ReportSequence, o.pending.changed = report.Sequence, o.pending.changed || newer

	if refund := &o.state.Refund; report.Failure != (Failure{}) {
		o.RecordFailure(report.RefundTotal, report.Failure, now)
	} else if newer && refund.Status() == RefundFailed {
		refund.Retrying = true
	}
	if o.state.Charged == 0 && report.Unconfirmed != o.state.PaymentUnconfirmed() {
		o.state.OnMarketplace = report.OnMarketplace
		event := EventPaymentNotCharged
		if report.Unconfirmed {
			event = EventPaymentUnconfirmed
		}
		o.record(Change{At: now, Event: event, Cause: system("")})
	}
}

// PaymentUnconfirmed reports whether the customer has probably paid, and nobody can check it.
func (s State) PaymentUnconfirmed() (unconfirmed bool) {
	for _, change := range s.Timeline {
		unconfirmed = change.Event == EventPaymentUnconfirmed || unconfirmed && change.Event != EventPaymentNotCharged
	}
	return unconfirmed && s.CapturedAt.IsZero()
}

// Lacks reports whether Recover would learn something.
func (s State) Lacks(report Report) bool {
	return !s.HasReport(report) || report.RefundTotal-report.Console > s.Refund.Total-s.Refund.Console
}

// Recover is RecordReport for an order from a backup. It also takes back what the order had asked for since, and has forgotten.
func (o *Order) Recover(report Report, reason Reason, now time.Time) {
	refund := o.state.Refund
	o.recallRefundSteps(report.RefundSteps)
	if forgotten := min(report.RefundTotal-report.Console+refund.Console, o.state.Charged) - refund.Total; forgotten > 0 {
		o.state.Refund.Recovered += forgotten
		o.book(ledger.Refund, Line{}, 0, forgotten, now)
		o.raiseRefund(refund.Total+forgotten, 0, system(reason), now)
		o.cancelIfWhollyRefunded(system(reason), now)
	}
	o.RecordReport(report, now)
}

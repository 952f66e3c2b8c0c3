package order

import (
	"time"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
)

// Totals are what payment-backend knew of a payment at some moment.
type Totals struct {
	Charged  money.KRW
	Refunded money.KRW
	// Console is the part of Refunded that was made in PortOne's console, on top of what the order asked for.
	Console        money.KRW
	ConsoleTaxFree money.KRW
	SettledOutside money.KRW
}

// RecordTotals keeps the highest figures seen, so results may come twice and in any order.
func (o *Order) RecordTotals(totals Totals, now time.Time) {
	before, refund := o.state, &o.state.Refund
	if o.state.CapturedAt.IsZero() {
		o.state.Charged = max(o.state.Charged, totals.Charged)
	}
	// Money that has paid for a request stays so, even if a restored payment-backend takes it for a console refund.
	forRequests := max(refund.Refunded-refund.Console, totals.Refunded-totals.Console)
	refund.Refunded = min(max(refund.Refunded, totals.Refunded), o.state.Charged)
	refund.Console = max(refund.Console, refund.Refunded-forRequests)
	refund.ConsoleTaxFree = min(max(refund.ConsoleTaxFree, totals.ConsoleTaxFree), refund.Console)
	refund.SettledOutside = max(refund.SettledOutside, totals.SettledOutside)
	if *refund == before.Refund && o.state.Charged == before.Charged {
		return
	}
	o.pending.changed = true

	cause := system(refund.Reason)
	if refund.SettledOutside > before.Refund.SettledOutside {
		o.record(Change{At: now, Event: EventRefundSettled, Cause: Cause{Actor: ByOperator, Reason: SettledOutside}, Amount: refund.SettledOutside})
	}
	due := max(refund.Total+refund.Console-before.Refund.Console, refund.Refunded+refund.SettledOutside)
	if unasked := min(due, o.state.Charged) - refund.Total; unasked > 0 {
		cause = Cause{Actor: BySeller, Reason: ConsoleRefunded}
		if refund.Refunded == before.Refund.Refunded {
			cause = Cause{Actor: ByOperator, Reason: SettledOutside}
		}
		refund.Total, refund.Reason = refund.Total+unasked, cause.Reason
		o.book(ledger.Refund, Line{}, 0, unasked, now)
		o.cancelIfWhollyRefunded(cause, now)
	}
	if refund.Status() == RefundCompleted && refund.PaidBack() > before.Refund.PaidBack() {
		refund.Failure, refund.Retrying = Failure{}, false
		o.record(Change{At: now, Event: EventRefundCompleted, Cause: cause, Amount: refund.Total})
	}
}

// RecordFailure notes that a request for the given total was refused, and reports whether that is news.
// It is not if the refund has since completed, or been raised and so requested again. Nor is it when the provider
// refuses one of payment-backend's own retries: people have been told, and the next retry is planned.
func (o *Order) RecordFailure(total money.KRW, failure Failure, now time.Time) bool {
	refund := &o.state.Refund
	if refund.Owed() == 0 || total < refund.Total {
		return false
	}
	isNews := failure.Kind != refund.Failure.Kind || refund.Retrying && failure.Kind != providerRefused && !failure.TakenOver
	o.pending.changed = o.pending.changed || refund.Retrying || refund.Failure != failure
	refund.Failure, refund.Retrying = failure, false
	if isNews {
		o.record(Change{At: now, Event: EventRefundFailed, Cause: system(refund.Reason), Amount: refund.Total})
	}
	return isNews
}

// RemindOfRefund asks again for a refund that has been owed since before the cut-off.
// For a failed one, the answer says whether it still is.
func (o *Order) RemindOfRefund(cutOff, now time.Time) {
	if o.state.Refund.Owed() > 0 && !o.state.Refund.RequestedAt.After(cutOff) {
		o.askForRefund(now)
	}
}

// RetryRefund is an operator making a failed refund pending again.
func (o *Order) RetryRefund(now time.Time) {
	if o.state.Refund.Failure != (Failure{}) {
		o.record(Change{
			At: now, Event: EventRefundRequested, Amount: o.state.Refund.Total,
			Cause: Cause{Actor: ByOperator, Reason: o.state.Refund.Reason},
		})
		o.requestRefund(now)
	}
}

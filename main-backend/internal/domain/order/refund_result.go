package order

import (
	"time"

	"lastcall/main-backend/internal/domain/ledger"
)

// Totals are what payment-backend knew of a payment at some moment.
type Totals struct {
	Charged        int64
	Refunded       int64
	SettledOutside int64
}

// RecordTotals keeps the highest figures seen, so results may come twice and in any order.
// More paid back than was asked for is a refund made in PortOne's console.
func (o *Order) RecordTotals(totals Totals, now time.Time) {
	before, refund := o.state, &o.state.Refund
	if o.state.CapturedAt.IsZero() {
		o.state.Charged = max(o.state.Charged, totals.Charged)
	}
	refund.Refunded = min(max(refund.Refunded, totals.Refunded), o.state.Charged)
	refund.SettledOutside = max(refund.SettledOutside, totals.SettledOutside)
	if *refund == before.Refund && o.state.Charged == before.Charged {
		return
	}
	o.pending.changed = true

	cause := system(refund.Reason)
	if unasked := min(refund.Refunded+refund.SettledOutside, o.state.Charged) - refund.Total; unasked > 0 {
		cause = Cause{Actor: BySeller, Reason: ConsoleRefunded}
		refund.Total, refund.Reason = refund.Total+unasked, ConsoleRefunded
		o.book(ledger.Refund, Line{}, 0, unasked, now)
		o.cancelIfWhollyRefunded(cause, now)
	}
	if refund.Status() == RefundCompleted && refund.PaidBack() > before.Refund.PaidBack() {
		refund.Failure = Failure{}
		o.record(Change{At: now, Event: EventRefundCompleted, Cause: cause, Amount: refund.Total})
	}
}

// RecordFailure notes that a request for the given total was refused, and reports whether that is news.
// It is not if the refund has since completed, or been raised and so requested again. A failure of another kind is:
// payment-backend has tried again, and the operator must now do something else.
func (o *Order) RecordFailure(total int64, failure Failure, now time.Time) bool {
	refund := &o.state.Refund
	status := refund.Status()
	if isNews := status == RefundPending || (status == RefundFailed && failure.Kind != refund.Failure.Kind); !isNews || total < refund.Total {
		return false
	}
	refund.Failure = failure
	o.record(Change{At: now, Event: EventRefundFailed, Cause: system(refund.Reason), Amount: refund.Total})
	return true
}

// RemindOfRefund asks again for a refund that has been pending since before the cut-off.
func (o *Order) RemindOfRefund(cutOff, now time.Time) {
	if o.state.Refund.Status() == RefundPending && !o.state.Refund.RequestedAt.After(cutOff) {
		o.requestRefund(now)
	}
}

// RetryRefund makes a failed refund pending again.
func (o *Order) RetryRefund(now time.Time) {
	if o.state.Refund.Status() == RefundFailed {
		o.record(Change{
			At: now, Event: EventRefundRequested, Amount: o.state.Refund.Total,
			Cause: Cause{Actor: ByOperator, Reason: o.state.Refund.Reason},
		})
		o.requestRefund(now)
	}
}

package order

import (
	"time"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
)

// An archived order and its ledger rows are in two databases, and a restore can leave either of them behind the other.

// AgreesWith reports whether the order and its ledger rows have the same refunds.
func (s State) AgreesWith(booked []ledger.Entry) bool {
	return !s.BecameSale() || len(booked) == 0 || refundsIn(booked) == s.Refund.Total
}

// AgreeWith gives the order or its ledger rows the refunds that only the other has.
func (o *Order) AgreeWith(booked []ledger.Entry, report Report, reason Reason, now time.Time) {
	if o.state.AgreesWith(booked) {
		return
	}
	o.pending.changed = true
	total, refund := refundsIn(booked), &o.state.Refund
	if total < refund.Total {
		o.book(ledger.Refund, Line{}, 0, refund.Total-total, now)
		return
	}

	for i := range o.state.Lines {
		line := &o.state.Lines[i]
		line.RefundedUnits, line.RefundedAmount = 0, 0
		for _, entry := range booked {
			if entry.Kind != ledger.Refund || entry.ProductID != line.ProductID {
				continue
			}
			if line.RefundedUnits += entry.Units; entry.Units == 0 {
				line.RefundedAmount += entry.Amount
			}
		}
	}
	// The lost copy was archived, so it owed nothing.
	refund.Total, refund.Reason = total, reason
	refund.SettledOutside = max(refund.SettledOutside, min(report.SettledOutside, total))
	refund.Refunded = max(refund.Refunded, total-refund.SettledOutside)
	refund.Console = max(refund.Console, min(report.Console, total-(report.RefundTotal-report.Console)))
	o.record(Change{At: booked[len(booked)-1].At, Event: EventRefundCompleted, Cause: system(reason), Amount: total})
	o.stored = o.State() // The reports have counted all this, and the customer has been told.
}

func refundsIn(booked []ledger.Entry) (total money.KRW) {
	for _, entry := range booked {
		if entry.Kind == ledger.Refund {
			total += entry.Amount
		}
	}
	return total
}

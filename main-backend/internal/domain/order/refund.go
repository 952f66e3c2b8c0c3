package order

import (
	"slices"
	"time"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// RefundStatus is separate from the order's status.
type RefundStatus string

// The statuses of a refund.
const (
	RefundNone      RefundStatus = "none"
	RefundPending   RefundStatus = "pending"
	RefundCompleted RefundStatus = "completed"
	RefundFailed    RefundStatus = "failed"
)

// RefundStatuses lists those of an order that has a refund.
var RefundStatuses = []RefundStatus{RefundPending, RefundCompleted, RefundFailed}

// Refund is all that goes back on one payment. Its amounts are running totals, and all but Recovered only ever rise.
type Refund struct {
	// Total is how much should have been paid back by now.
	Total money.KRW
	// Refunded went back through PortOne, and SettledOutside by another way that an operator noted.
	Refunded       money.KRW
	SettledOutside money.KRW
	// Console is the part of Refunded, and of Total, that was made in PortOne's console on top of what was asked for.
	Console money.KRW
	// ConsoleTaxFree is the part of Console that is exempt from VAT.
	ConsoleTaxFree money.KRW
	// Covered is the part of Total that the marketplace bears. The store's proceeds and the fee take no notice of it.
	Covered money.KRW
	// Recovered is the part of Total that a restore has taken back in, and that no line accounts for.
	Recovered money.KRW
	Reason    Reason
	// RequestedAt is when payment-backend was last asked, if only as a reminder.
	RequestedAt time.Time
	Failure     Failure
	// Retrying is whether payment-backend is sending the refund again since its Failure.
	Retrying bool
}

// providerRefused is the kind of failure that payment-backend retries by itself.
const providerRefused = "provider_refused"

// Failure is a refusal that a person should know of.
type Failure struct {
	Kind   string
	Detail string
	// TakenOver is whether an operator has stopped the retries, to pay by hand.
	TakenOver bool
}

// PaidBack returns how much of the total the customer has.
func (r Refund) PaidBack() money.KRW { return min(r.Total, r.Refunded+r.SettledOutside) }

// Owed returns what the customer has yet to get back.
func (r Refund) Owed() money.KRW { return r.Total - r.PaidBack() }

// Status follows from the totals, so a failure can never hide a success.
func (r Refund) Status() RefundStatus {
	switch {
	case r.Total == 0:
		return RefundNone
	case r.Owed() == 0:
		return RefundCompleted
	case r.Failure != Failure{} && !r.Retrying:
		return RefundFailed
	}
	return RefundPending
}

// RefundUnits pays back the basket's units, or all that are left if it is nil. The basket's units never go back on sale.
// Nothing is left of an uncollected order whose whole charge goes back, so that one is cancelled.
func (o *Order) RefundUnits(units *Basket, actor Actor, note string, now time.Time) error {
	cause, err := refundCause(actor, note)
	switch {
	case err != nil:
		return err
	case units == nil && o.state.Refund.Total > 0 && o.state.Refund.Total == o.state.Charged:
		return nil
	case !o.state.Status.Sold():
		return ErrInvalidState
	case units == nil:
		o.refundRest(cause, now)
	default:
		if err := o.refundItems(units.items, cause, now); err != nil {
			return err
		}
	}
	if o.cancelIfWhollyRefunded(cause, now) {
		o.pending.writesOff = actor == BySeller
	}
	return nil
}

func (o *Order) refundItems(items []Item, cause Cause, now time.Time) error {
	units := make([]int, len(o.state.Lines))
	for _, item := range items {
		i := slices.IndexFunc(o.state.Lines, func(line Line) bool { return line.ProductID == item.ProductID })
		if i < 0 {
			return fault.Invalid("lines", "the order has no product %s", item.ProductID)
		}
		if item.Quantity > o.state.Lines[i].Left() {
			return ErrRefundExceedsOrder
		}
		units[i] = item.Quantity
	}
	total, exempt := o.state.Refund.Total, money.KRW(0)
	for i, line := range o.state.Lines {
		amount := o.refundLine(i, units[i], total, now)
		total, exempt = total+amount, exempt+line.exemptPartOf(amount)
		o.pending.namedUnits[i] += units[i]
	}
	o.raiseRefund(total, exempt, cause, now)
	return nil
}

// refundRest pays back whatever remains of a charge that has been decided on.
func (o *Order) refundRest(cause Cause, now time.Time) {
	total := o.state.Refund.Total
	if o.state.CapturedAt.IsZero() || total == o.state.Charged {
		return
	}
	if o.state.BecameSale() {
		for i, line := range o.state.Lines {
			total += o.refundLine(i, line.Left(), total, now)
		}
	}
	o.raiseRefund(o.state.Charged, o.state.TaxFreeTotal(), cause, now)
}

// refundLine books units of line i, and returns their price or as much of it as refunds of an amount have left.
func (o *Order) refundLine(i, units int, refundedSoFar money.KRW, now time.Time) money.KRW {
	if units == 0 {
		return 0
	}
	line := &o.state.Lines[i]
	amount := min(line.UnitPrice.Times(units), line.AmountLeft(), o.state.Charged-refundedSoFar)
	line.RefundedUnits += units
	o.pending.changed = true
	o.book(ledger.Refund, *line, units, amount, now)
	return amount
}

func (o *Order) raiseRefund(total, exemptAdded money.KRW, cause Cause, now time.Time) {
	if total > o.state.Refund.Total {
		o.addRefundStep(total, exemptAdded)
		o.state.Refund.Total, o.state.Refund.Reason = total, cause.Reason
		o.record(Change{At: now, Event: EventRefundRequested, Cause: cause, Amount: total})
		o.requestRefund(now)
	}
}

func (o *Order) requestRefund(now time.Time) {
	o.state.Refund.Failure, o.state.Refund.Retrying = Failure{}, false
	o.askForRefund(now)
}

func (o *Order) askForRefund(now time.Time) {
	o.state.Refund.RequestedAt = now
	o.pending.changed, o.pending.requestsRefund = true, true
}

func (o *Order) cancelIfWhollyRefunded(cause Cause, now time.Time) bool {
	if !o.state.Status.Uncollected() || o.state.Refund.Total < o.state.Charged {
		return false
	}
	o.cancel(cause, now)
	return true
}

package order

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
)

// Behind reports whether one of the day's incidents has yet to reach this order.
func (s State) Behind(incidents store.Incidents) bool {
	return incidents.FoundClosed && s.neverHandedOver() ||
		s.Status.Sold() && slices.ContainsFunc(s.Lines, func(line Line) bool { return !line.Recalled && incidents.Recalled(line.ProductID) })
}

func (s State) neverHandedOver() bool { return s.Status.Open() || s.Status == NoShow }

// applyRecalls refunds what is left of each recalled line of a sale, once. An unpaid order meets its recalls when it is paid.
func (o *Order) applyRecalls(now time.Time) {
	for i, line := range o.state.Lines {
		recall, found := o.incidents.RecallOf(line.ProductID)
		if !found || line.Recalled || !o.state.Status.Sold() {
			continue
		}
		o.state.Lines[i].Recalled = true
		if left := line.AmountLeft(); left <= o.state.Refund.Recovered { // A restore has lost the recall, and not its refund.
			o.state.Refund.Recovered, o.state.Lines[i].RefundedAmount = o.state.Refund.Recovered-left, line.RefundedAmount+left
		}
		o.record(Change{At: now, Event: EventRecalled, Cause: Cause{Actor: BySystem, Reason: ProductRecalled, Note: recall.Reason, By: recall.By}})
		amount := o.refundLine(i, line.Left(), o.state.Refund.Total, now)
		o.raiseRefund(o.state.Refund.Total+amount, line.exemptPartOf(amount), system(ProductRecalled), now)
	}
	if slices.ContainsFunc(o.state.Lines, func(line Line) bool { return line.Recalled }) {
		o.cancelIfWhollyRefunded(system(ProductRecalled), now)
	}
}

func (o *Order) linesNotRecalled() []Line {
	return slices.DeleteFunc(slices.Clone(o.state.Lines), func(line Line) bool { return o.incidents.Recalled(line.ProductID) })
}

func (o *Order) recalledProducts() []uuid.UUID {
	return slices.DeleteFunc(o.state.ProductIDs(), func(id uuid.UUID) bool { return !o.incidents.Recalled(id) })
}

// RefundAsStoreWasClosed pays back the whole order. Unless it was collected it ends as cancelled, also if it was a no-show.
func (o *Order) RefundAsStoreWasClosed(actor Actor, now time.Time) {
	cause, endedAt := Cause{Actor: actor, Reason: StoreFoundClosed}, o.state.EndedAt
	if !o.state.neverHandedOver() {
		o.refundRest(cause, now)
		return
	}
	o.pending.writesOff = true
	o.cancel(cause, now)
	o.state.EndedAt = cmp.Or(endedAt, now)
}

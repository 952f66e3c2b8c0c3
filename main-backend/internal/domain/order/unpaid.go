package order

import (
	"slices"
	"time"

	"lastcall/platform/fault"
)

var errHeldTooLong = fault.Conflict(ErrTooManyHolds.Code, "unpaid orders have held this store's units for too long today")

type span struct{ from, until time.Time }

// unpaidHolds returns the order's holds that have ended without a payment. A turn on a waiting list counts from its checkout.
func (s State) unpaidHolds(now time.Time) (holds []span) {
	var from time.Time
	for _, change := range s.Timeline {
		switch held := !from.IsZero(); {
		case !held && (change.Event == EventPlaced && change.Reason != WaitingList || change.Event == EventCheckedOut):
			from = change.At
		case held && (change.Event == EventLapsed || change.Event == EventCancelled):
			holds, from = append(holds, span{from, change.At}), time.Time{}
		case change.Event == EventPaid:
			return holds
		}
	}
	if !from.IsZero() && !s.holdsAt(now) { // It has run out, and is not marked as lapsed yet.
		holds = append(holds, span{from, s.HoldExpiresAt})
	}
	return holds
}

// heldUnpaid returns for how long the customer has held units of the order's business day without paying. Overlaps count once.
func (o *Order) heldUnpaid(others []State, now time.Time) (total time.Duration) {
	holds := o.state.unpaidHolds(now)
	for _, other := range others {
		if other.Day == o.state.Day {
			holds = append(holds, other.unpaidHolds(now)...)
		}
	}
	slices.SortFunc(holds, func(a, b span) int { return a.from.Compare(b.from) })
	var counted time.Time
	for _, hold := range holds {
		if hold.until.After(counted) {
			total += min(hold.until.Sub(hold.from), hold.until.Sub(counted))
			counted = hold.until
		}
	}
	return total
}

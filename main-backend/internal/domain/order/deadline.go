package order

import (
	"time"

	"lastcall/main-backend/internal/domain/store"
)

// DueAt returns when CatchUp next has something to do, or zero if the order has ended.
func (s State) DueAt() time.Time {
	switch {
	case s.Status == Held:
		return s.HoldExpiresAt
	case s.awaitsPickupStart():
		return s.PickupStartsAt
	case s.Status == Accepted:
		return s.ClosesAt
	case s.Status.Open():
		return s.PickupEndsAt
	}
	return time.Time{}
}

// CatchUp applies what the clock, an early closing and the day's incidents have already decided.
// It runs before every other change, so a late background job lets nothing through.
func (o *Order) CatchUp(in Conditions) {
	passed := func(deadline time.Time) bool { return !in.Now.Before(deadline) }
	o.incidents = in.StoreDay.Incidents
	o.applyRecalls(in.Now)
	switch s := o.state; {
	case o.incidents.FoundClosed && s.neverHandedOver():
		o.RefundAsStoreWasClosed(BySystem, in.Now)
	case !s.Status.Open():
	case in.StoreDay.ClosedBySuspension:
		o.cancel(system(StoreSuspended), in.Now)
	case in.StoreDay.ClosedEarly():
		o.cancel(Cause{Actor: BySystem, Reason: StoreClosed, Note: in.StoreDay.ClosingNote, By: in.StoreDay.ClosedBy}, in.Now)
	case s.Status != Accepted && passed(s.PickupEndsAt):
		o.cancel(system(PickupDeadlinePassed), in.Now)
	case s.Status == Accepted && passed(s.ClosesAt):
		o.become(NoShow, EventNoShow, system(NotCollected), in.Now)
		if s.NoShowPolicy == store.RefundOnNoShow {
			o.refundRest(system(NotCollected), in.Now)
		}
	case s.Status == Held && passed(s.HoldExpiresAt):
		o.become(Lapsed, EventLapsed, system(s.lapseReason()), s.HoldExpiresAt) // A late job must not lengthen the hold.
	case s.awaitsPickupStart() && passed(s.PickupStartsAt):
		o.record(Change{At: in.Now, Event: EventPickupStarted, Cause: system("")})
	}
}

func (s State) awaitsPickupStart() bool {
	return s.Status.Uncollected() && s.PaidAt.Before(s.PickupStartsAt) && !s.Saw(EventPickupStarted)
}

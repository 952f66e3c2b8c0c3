package order

import "time"

// CancelByCustomer gives up an order, with a refund if it was paid.
func (o *Order) CancelByCustomer(note string, now time.Time) error {
	cause, err := typedCause(ByCustomer, CustomerCancelled, note)
	switch {
	case err != nil || o.state.Status == Cancelled:
		return err
	case !o.state.Status.Open():
		return ErrInvalidState
	case o.state.cancelWindowPassed(now):
		return ErrCancelWindowPassed
	}
	o.cancel(cause, now)
	return nil
}

func (s State) cancelWindowPassed(now time.Time) bool {
	return s.Status == Accepted && !now.Before(s.CancelUntil)
}

// CancelBySeller refunds an uncollected order. The food is taken to be gone, unless the seller restocks it.
func (o *Order) CancelBySeller(note string, restock bool, now time.Time) error {
	cause, err := typedCause(BySeller, SellerCancelled, note)
	switch {
	case err != nil || o.state.Status == Cancelled:
		return err
	case !o.state.Status.Uncollected():
		return ErrInvalidState
	}
	o.pending.writesOff = !restock
	o.cancel(cause, now)
	return nil
}

func (o *Order) cancel(cause Cause, now time.Time) {
	o.become(Cancelled, EventCancelled, cause, now)
	o.refundRest(cause, now)
}

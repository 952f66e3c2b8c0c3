package order

import (
	"time"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

const (
	// ComplaintPeriod is how long after an order has ended its customer can complain.
	ComplaintPeriod = 3 * 24 * time.Hour
	// RatingPeriod is how long after the pickup they can rate it.
	RatingPeriod  = 7 * 24 * time.Hour
	maxComplaints = 3
)

// The refusals of a complaint or a rating.
var (
	ErrComplaintOpen     = fault.Conflict("complaint_open", "the order has a complaint that is still open")
	ErrTooManyComplaints = fault.Conflict("too_many_complaints", "an order can have at most 3 complaints")
	ErrComplaintTooLate  = fault.Conflict("complaint_window_passed", "a complaint must come within 3 days after the order has ended")
	ErrRatingTooLate     = fault.Conflict("rating_window_passed", "an order can be rated for 7 days after it was collected")
)

// Disputed reports whether the order has an open complaint.
func (s State) Disputed() bool { return s.times(EventComplaintOpened) > s.times(EventComplaintClosed) }

func (s State) times(event Event) (times int) {
	for _, change := range s.Timeline {
		times += count(change.Event == event)
	}
	return times
}

// RefundedSinceComplaint returns what has been added to the refund since the latest complaint was opened.
func (s State) RefundedSinceComplaint() money.KRW {
	var total, atOpening money.KRW
	for _, change := range s.Timeline {
		switch change.Event {
		case EventRefundRequested:
			total = change.Amount
		case EventComplaintOpened:
			atOpening = total
		default:
		}
	}
	return s.Refund.Total - atOpening
}

// CheckComplaint says why the customer cannot complain now.
func (s State) CheckComplaint(now time.Time) error {
	switch {
	case !s.BecameSale():
		return ErrInvalidState
	case s.Disputed():
		return ErrComplaintOpen
	case !s.Status.Open() && !now.Before(s.EndedAt.Add(ComplaintPeriod)):
		return ErrComplaintTooLate
	case s.times(EventComplaintOpened) >= maxComplaints:
		return ErrTooManyComplaints
	}
	return nil
}

// CheckRating says why the customer cannot rate the order now.
func (s State) CheckRating(now time.Time) error {
	switch {
	case s.Status != Completed:
		return ErrInvalidState
	case !now.Before(s.EndedAt.Add(RatingPeriod)):
		return ErrRatingTooLate
	}
	return nil
}

// OpenComplaint keeps the sale out of statements, and the order out of the archive and of erasure, until CloseComplaint.
func (o *Order) OpenComplaint(now time.Time) error {
	err := o.state.CheckComplaint(now)
	if err == nil {
		o.record(Change{At: now, Event: EventComplaintOpened, Cause: Cause{Actor: ByCustomer}})
	}
	return err
}

// CloseComplaint ends the dispute.
func (o *Order) CloseComplaint(actor Actor, now time.Time) {
	o.record(Change{At: now, Event: EventComplaintClosed, Cause: Cause{Actor: actor}})
}

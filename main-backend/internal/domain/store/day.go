package store

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// The refusals of a business day.
var (
	ErrClosed            = fault.Conflict("store_closed", "the store is not taking orders")
	ErrDayOver           = fault.Conflict("business_day_over", "that business day is not under way")
	ErrClosingInProgress = fault.Conflict("closing_in_progress", "the day's orders are still being cancelled")
)

// How long after its close a day's buyers are warned.
const (
	latestDayWarnsFor  = 24 * time.Hour
	earlierDayWarnsFor = 6 * time.Hour
)

// DayID names a business day.
type DayID struct {
	StoreID uuid.UUID
	Date    calendar.Date
}

// Day is a business day. Its instants are fixed when it opens. The zero Day is that of a store that never opened.
type Day struct {
	StoreID uuid.UUID
	calendar.Window
	// ClosedEarlyAt is zero unless the day was closed early.
	ClosedEarlyAt time.Time
	ClosingNote   string
	// ClosedBy is the account or API key that closed it, if one did.
	ClosedBy uuid.UUID
	// ClosedBySuspension says that an operator closed it, and not its seller.
	ClosedBySuspension bool
	Incidents
}

// ID returns the day's name.
func (d Day) ID() DayID { return DayID{StoreID: d.StoreID, Date: d.Date} }

// ClosedEarly reports whether the day was closed early and not reopened.
func (d Day) ClosedEarly() bool { return !d.ClosedEarlyAt.IsZero() }

// UnderWay reports whether now is before the day's close.
func (d Day) UnderWay(now time.Time) bool { return now.Before(d.ClosesAt) }

// WarnsBuyers reports whether its buyers are still told of an added allergen. That ends sooner once a later day has opened.
func (d Day) WarnsBuyers(isLatest bool, now time.Time) bool {
	if isLatest {
		return now.Before(d.ClosesAt.Add(latestDayWarnsFor))
	}
	return now.Before(d.ClosesAt.Add(earlierDayWarnsFor))
}

// Selling reports whether the day takes orders and payments.
func (d Day) Selling(now time.Time) bool { return !d.ClosedEarly() && now.Before(d.PickupEndsAt) }

// CloseEarly returns the day with its sales ended. A date, if given, must be the day's own:
// that keeps a request that was delayed from closing the next day.
func (d Day) CloseEarly(date calendar.Date, note string, now time.Time) (Day, error) {
	var bad fault.Fields
	note = text.Optional(&bad, "reason", note, 200)
	if date != "" {
		var err error
		date, err = calendar.ParseDate(string(date))
		bad.Check("business_date", err)
	}
	if err := bad.Err(); err != nil {
		return d, err
	}
	if !d.UnderWay(now) || (date != "" && date != d.Date) {
		return d, ErrDayOver
	}
	if !d.ClosedEarly() {
		d.ClosedEarlyAt, d.ClosingNote = now, note
	}
	return d, nil
}

// Reopen returns the day selling again. It waits for the last cancellation, or that order would escape the closing.
func (d Day) Reopen(hasOpenOrders bool, now time.Time) (Day, error) {
	switch {
	case !d.UnderWay(now) || d.FoundClosed:
		return d, ErrDayOver
	case d.ClosedEarly() && hasOpenOrders:
		return d, ErrClosingInProgress
	}
	d.ClosedEarlyAt, d.ClosingNote, d.ClosedBy, d.ClosedBySuspension = time.Time{}, "", uuid.Nil, false
	return d, nil
}

// StoreDay is a business day with what its orders need to know of the store.
type StoreDay struct { //nolint:revive // Day is the business day alone.
	Day
	StoreName       string
	StorePhone      string
	StoreAddress    Address
	SellerID        uuid.UUID
	Status          Status
	Zone            calendar.Zone
	ReportsOpenFrom calendar.Date
	Policy          Policy
	SecretRejected  bool
	Commission      commission.Rate
}

// CheckTakesOrders says why a new order may not be placed.
func (t StoreDay) CheckTakesOrders(now time.Time) error {
	switch {
	case t.Status != Published || !t.Selling(now):
		return ErrClosed
	case t.SecretRejected:
		return ErrPaymentUnavailable
	}
	return nil
}

// TakesOrders reports whether a new order may be placed.
func (t StoreDay) TakesOrders(now time.Time) bool { return t.CheckTakesOrders(now) == nil }

// ReportDate returns the day on which reports count what happens now: the business day that is under way,
// or else the local date. It is asked of the store's latest day.
func (t StoreDay) ReportDate(now time.Time) calendar.Date {
	date := t.Date
	if !t.UnderWay(now) {
		date = t.Zone.DateAt(now)
	}
	return max(date, t.Date, t.ReportsOpenFrom)
}

package stock

import (
	"time"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// closingUp is how long after closing time a till may still be reporting the empty shelves of the day that has ended.
const closingUp = 2 * time.Hour

// CountedDay is the business day that counts can change: the one under way, or else the coming one.
type CountedDay struct {
	store.Day
	Opened bool
	// Previous is the day before it. It is zero if there was none.
	Previous calendar.Window
}

// ParseDate reads the date that a message names, if it names one. That must be this day's, or be past.
func (d CountedDay) ParseDate(typed, today calendar.Date) (calendar.Date, error) {
	if typed == "" {
		return "", nil
	}
	date, err := calendar.ParseDate(string(typed))
	if err != nil {
		return "", fault.Invalid("business_date", "%v", err)
	}
	if past := date <= d.Previous.Date || date < min(today, d.Date); date != d.Date && !past {
		return "", fault.Invalid("business_date", "must be %s, the business day that is under way or comes next", d.Date)
	}
	return date, nil
}

// owns reports whether a count is of this day's food. Without a date its moment decides, and closing up takes at most half of the break.
func (d CountedDay) owns(named calendar.Date, asOf time.Time) bool {
	if named != "" {
		return named == d.Date
	}
	closed := d.Previous.ClosesAt
	return !asOf.Before(closed.Add(min(closingUp, d.OpensAt.Sub(closed)/2)))
}

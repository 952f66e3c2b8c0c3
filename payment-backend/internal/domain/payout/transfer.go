package payout

import (
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// ErrNoTransfer is PortOne's word that it has no such transfer.
var ErrNoTransfer = fault.NotFound("transfer")

// Date is a day in Korea, as YYYY-MM-DD.
type Date string

var korea = time.FixedZone("KST", 9*60*60)

// DateAt returns the day that has the instant.
func DateAt(at time.Time) Date { return Date(at.In(korea).Format(time.DateOnly)) }

// Key names a transfer. A store has one for each date, since PortOne reports results by these two alone.
type Key struct {
	StoreID uuid.UUID
	// Date is the Monday after the week that is paid.
	Date Date
}

// ID is the transfer's at PortOne, which refuses a second one with it.
func (k Key) ID() string { return k.StoreID.String() + "-" + string(k.Date) }

// Status is how far PortOne has got with a transfer.
type Status string

// The statuses. A failed one can still be paid, in PortOne's console.
const (
	Sent      Status = "sent"
	Paid      Status = "paid"
	Failed    Status = "failed"
	Withheld  Status = "withheld"
	Cancelled Status = "cancelled"
)

// Transfer is a debt to a store, as PortOne records it.
type Transfer struct {
	Key
	Amount money.KRW
	Status Status
}

// Filter selects by each list that is not empty.
type Filter struct {
	StoreIDs []uuid.UUID
	Dates    []Date
}

// MondaysSince returns the dates of the transfers whose statements can have been issued in the period.
func MondaysSince(since, now time.Time) (dates []Date) {
	for day := now.In(korea); day.After(since.AddDate(0, 0, -8)); day = day.AddDate(0, 0, -1) {
		if day.Weekday() == time.Monday {
			dates = append(dates, DateAt(day))
		}
	}
	return dates
}

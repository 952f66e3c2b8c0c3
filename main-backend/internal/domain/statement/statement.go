// Package statement settles each store's account with the marketplace, week by week: its statements, its payouts and its bill.
package statement

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/fault"
)

// Delay is how long after an order has ended its sale enters a statement. Most refunds come within it.
const Delay = 3 * 24 * time.Hour

// ErrNotFound refuses a statement or a payout that does not exist.
var ErrNotFound = fault.NotFound("statement or payout")

// Key names a store's statement for a week, and its payout.
type Key struct {
	StoreID uuid.UUID
	Week    calendar.BookWeek
}

// KeyOn returns the key of a transfer. Only one that is dated on a Monday can be a payout's.
func KeyOn(storeID uuid.UUID, date calendar.Date) (Key, bool) {
	week, isMonday := calendar.WeekBefore(date)
	return Key{StoreID: storeID, Week: week}, isMonday
}

// Date is that of the transfer: the Monday after the week.
func (k Key) Date() calendar.Date { return k.Week.Next().Monday() }

// ID is also the transfer's at PortOne.
func (k Key) ID() string { return k.StoreID.String() + "-" + string(k.Date()) }

// ParseID reads what ID writes.
func ParseID(typed string) (Key, error) {
	typed = strings.TrimSpace(typed)
	cut := min(len(typed), len(uuid.Nil.String()))
	storeID, badID := uuid.Parse(typed[:cut])
	date, badDate := calendar.ParseDate(strings.TrimPrefix(typed[cut:], "-"))
	if key, isMonday := KeyOn(storeID, date); badID == nil && badDate == nil && isMonday {
		return key, nil
	}
	return Key{}, ErrNotFound
}

// LineDueAt returns when an entry that is booked now may enter a statement. That is zero until its order has ended, and while it has a complaint.
func LineDueAt(o order.State, now time.Time) time.Time {
	switch due := o.EndedAt.Add(Delay); {
	case o.Status.Open() || o.Disputed():
		return time.Time{}
	case o.BecameSale() && due.After(now):
		return due
	}
	return now
}

// Statement never changes.
type Statement struct {
	Key
	IssuedAt time.Time
	journal.Figures
	// CarriedIn is the bill that was open, as a negative amount.
	CarriedIn money.KRW
	Payable   money.KRW
}

// Status says what has become of a statement's amount.
type Status string

// The statuses.
const (
	StatusPending Status = "pending"
	StatusHeld    Status = "held"
	StatusSent    Status = "sent"
	StatusPaid    Status = "paid"
	StatusFailed  Status = "failed"
	// StatusDue is a bill, StatusCarried one that a later statement has taken in, and StatusSettled leaves nothing to pay.
	StatusDue     Status = "due"
	StatusCarried Status = "carried"
	StatusSettled Status = "settled"
)

// Outcome is a statement with what has followed from it.
type Outcome struct {
	Statement
	// Payout has no status if there is none.
	Payout Payout
	// Latest is whether no statement follows. CarriedOut is then what the account carries, and otherwise what the next one took in.
	Latest     bool
	CarriedOut money.KRW
}

// Status returns the statement's.
func (o Outcome) Status() Status {
	switch {
	case o.Payout.Status != "":
		return o.Payout.statementStatus()
	case o.Payable == 0 || o.CarriedOut == 0:
		return StatusSettled
	case o.Latest && o.Payable < 0:
		return StatusDue
	}
	return StatusCarried
}

// Balance is what the marketplace owes a store, by the journal and by its parts.
type Balance struct {
	// Store and Transfers are the journal's accounts, as debts.
	Store, Transfers money.KRW
	// Unstated has not entered a statement yet.
	Unstated money.KRW
	Carried  money.KRW
	// Unsent and Unpaid are the payouts that PortOne does not have, and those that it has not paid.
	Unsent, Unpaid money.KRW
}

// Total is negative if the store owes the marketplace.
func (b Balance) Total() money.KRW { return b.Store + b.Transfers }

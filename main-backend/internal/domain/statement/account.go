package statement

import (
	"cmp"
	"fmt"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

var errReversed = fault.Conflict("payment_reversed", "this payment has been taken back already")

// AccountState is where a store's statements stand.
type AccountState struct {
	StoreID uuid.UUID
	// Carried is what has entered statements and is in no payout. A negative amount is the store's bill.
	Carried money.KRW
	// LastWeek has the latest statement. While anything is carried, DueWeek gets one even if it has no line.
	LastWeek, DueWeek calendar.BookWeek
}

// Account guards every change to a store's statements and payouts, and collects the journal's entries for them.
type Account struct {
	state     AccountState
	suspended bool
	now       time.Time
	entries   []journal.Entry
}

// Open returns a stored account, for decisions at one moment.
func Open(state AccountState, suspended bool, now time.Time) *Account {
	return &Account{state: state, suspended: suspended, now: now}
}

// State returns the account's data.
func (a *Account) State() AccountState { return a.state }

// Entries returns what its changes add to the journal.
func (a *Account) Entries() []journal.Entry { return a.entries }

// NextWeek returns the week of the next statement, given when the first line that waits is due. It is empty if there is to be none.
func (a *Account) NextWeek(firstLineDue time.Time) calendar.BookWeek {
	week := a.state.DueWeek
	if ofLine := calendar.WeekAt(firstLineDue); !firstLineDue.IsZero() && (week == "" || ofLine < week) {
		week = ofLine
	}
	if week != "" && week <= a.state.LastWeek { // A line was stored just after its week's statement.
		return a.state.LastWeek.Next()
	}
	return week
}

// Issue makes a week's statement, and a payout if it has something to pay. After a restore the week may have had its payout already.
func (a *Account) Issue(week calendar.BookWeek, lines []journal.Entry, hasPayout bool) (Statement, *Payout) {
	issued := Statement{Key: Key{StoreID: a.state.StoreID, Week: week}, IssuedAt: a.now, Figures: journal.Sum(lines...), CarriedIn: a.state.Carried}
	issued.Payable = issued.Balance + issued.CarriedIn
	a.state = AccountState{StoreID: a.state.StoreID, LastWeek: week}
	if issued.Payable > 0 && !hasPayout {
		return issued, &Payout{Key: issued.Key, Amount: issued.Payable, Status: Pending}
	}
	if a.state.Carried = issued.Payable; issued.Payable != 0 {
		a.state.DueWeek = week.Next()
	}
	return issued, nil
}

// RecordPayment notes that the store has paid some or all of its bill.
func (a *Account) RecordPayment(id uuid.UUID, amount money.KRW, operator string) error {
	if amount <= 0 {
		return fault.Invalid("amount", "must be above zero")
	}
	if amount > -a.state.Carried {
		return amountChanged("the store's bill is %d won", max(0, -a.state.Carried))
	}
	a.bookPayment(journal.Entry{Reference: id.String(), Number: 1, Operator: operator, Amount: amount})
	return nil
}

// ReversePayment takes back one that was recorded wrongly, given its entries.
func (a *Account) ReversePayment(booked []journal.Entry, amount money.KRW, operator string) error {
	switch {
	case len(booked) == 0 || booked[0].Kind != journal.StorePayment || booked[0].StoreID != a.state.StoreID:
		return fault.NotFound("payment")
	case len(booked) > 1:
		return errReversed
	case amount != booked[0].Amount:
		return amountChanged("the payment was of %d won", booked[0].Amount)
	}
	a.bookPayment(journal.Entry{Reference: booked[0].Reference, Number: 2, Corrects: 1, Operator: operator, Amount: -amount})
	return nil
}

func (a *Account) bookPayment(e journal.Entry) {
	e.Kind, e.Postings = journal.StorePayment, journal.Postings{Bank: e.Amount, Store: -e.Amount}
	a.book(e)
	a.carry(e.Amount)
}

func (a *Account) book(e journal.Entry) {
	e.StoreID, e.BookedAt = a.state.StoreID, a.now
	a.entries = append(a.entries, e)
}

func (a *Account) carry(amount money.KRW) {
	if a.state.Carried += amount; a.state.Carried == 0 {
		a.state.DueWeek = ""
	} else {
		a.state.DueWeek = cmp.Or(a.state.DueWeek, calendar.WeekAt(a.now))
	}
}

func amountChanged(format string, amount money.KRW) error {
	return fault.Conflict("amount_changed", fmt.Sprintf(format, amount))
}

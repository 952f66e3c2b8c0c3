// Package closing holds a month's journal against PortOne, and names each difference.
package closing

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
)

// Span takes in what was booked from From until before Until.
type Span struct{ From, Until time.Time }

// Has reports whether the instant is in the span.
func (s Span) Has(at time.Time) bool { return !at.Before(s.From) && at.Before(s.Until) }

// Store is one store's month.
type Store struct {
	ID                 uuid.UUID
	Name               string
	RegistrationNumber string
	// Opening is what the marketplace owed the store when the month began.
	Opening money.KRW
	// Sums has the month's entries, added up by kind and account.
	Sums []journal.Entry
}

// Subject is one of the figures that are compared.
type Subject string

// The subjects.
const (
	Charges   Subject = "charges"
	Refunds   Subject = "refunds"
	Transfers Subject = "transfers"
	Payouts   Subject = "payouts"
)

// Subjects lists them.
var Subjects = []Subject{Charges, Refunds, Transfers, Payouts}

// Cause is why the journal and PortOne differ.
type Cause string

// The causes.
const (
	AcrossMidnight   Cause = "across_midnight"
	RefundOwed       Cause = "refund_owed"
	RefundOwedBefore Cause = "refund_owed_before"
	SettledOutside   Cause = "settled_outside"
	NotBooked        Cause = "not_booked"
	PayoutFailed     Cause = "payout_failed"
	TransferMissing  Cause = "transfer_missing"
	PaidByHand       Cause = "paid_by_hand"
	StoreErased      Cause = "store_erased"
	Unverified       Cause = "unverified"
	Unknown          Cause = "unknown"
)

// Difference is by how much the journal's figure is above PortOne's, for one reason.
type Difference struct {
	Subject Subject
	Cause   Cause
	// StoreID is zero if the store is not known. Reference is a payment's or a payout's id, or empty for many of them.
	StoreID   uuid.UUID
	Reference string
	Amount    money.KRW
}

// Totals has an amount for each subject.
type Totals map[Subject]money.KRW

// Comparison collects PortOne's figures and the differences. Once it is finished, the journal's figures are the sum of those two.
type Comparison struct {
	Span             Span
	Journal, PortOne Totals
	Differences      []Difference
	// unchecked has the place of each difference that stands for many payments.
	unchecked map[Difference]int
}

// Compare starts from the month's figures over all stores.
func Compare(span Span, all journal.Figures) *Comparison {
	return &Comparison{
		Span: span, PortOne: Totals{}, unchecked: map[Difference]int{},
		Journal: Totals{Charges: all.Sales + all.Unsold, Refunds: all.Refunds + all.Unsold, Payouts: all.Payouts},
	}
}

// Finish names whatever is left over. Complete is whether everything could be compared.
func (c *Comparison) Finish(complete bool) {
	rest := Difference{Cause: Unknown}
	if !complete {
		rest.Cause = Unverified
	}
	named := Totals{}
	for _, difference := range c.Differences {
		named[difference.Subject] += difference.Amount
	}
	for _, subject := range Subjects {
		c.note(rest, subject, rest.Cause, c.Journal[subject]-c.PortOne[subject]-named[subject])
	}
}

func (c *Comparison) note(about Difference, subject Subject, cause Cause, amount money.KRW) {
	if amount != 0 {
		about.Subject, about.Cause, about.Amount = subject, cause, amount
		c.Differences = append(c.Differences, about)
	}
}

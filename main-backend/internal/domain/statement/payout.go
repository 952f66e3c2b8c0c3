package statement

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

var errNotPayableByHand = fault.Conflict("payout_not_failed", "only a payout that has failed, is missing or cannot be sent can be paid by hand")

// PayoutStatus is how far a payout has got.
type PayoutStatus string

// The statuses. From Sending on, PortOne may have the transfer, so its amount is never netted or carried again.
const (
	Pending PayoutStatus = "pending"
	// Held has an obstacle.
	Held PayoutStatus = "held"
	// Netted has all gone to pay the store's bill.
	Netted  PayoutStatus = "netted"
	Sending PayoutStatus = "sending"
	Sent    PayoutStatus = "sent"
	Paid    PayoutStatus = "paid"
	// Withheld and Missing were withheld or deleted in PortOne's console.
	Withheld   PayoutStatus = "withheld"
	Missing    PayoutStatus = "missing"
	Failed     PayoutStatus = "failed"
	PaidByHand PayoutStatus = "paid_by_hand"
)

// Obstacle is payment-backend's word for why a store cannot be paid.
type Obstacle string

// ServiceUnusable also keeps PortOne from being asked about the payout.
const ServiceUnusable Obstacle = "partner_service_unusable"

// Transfer is PortOne's account of a payout. Its status is Sent, Paid, Withheld, Missing or Failed.
type Transfer struct {
	StoreID uuid.UUID
	Date    calendar.Date
	Amount  money.KRW
	Status  PayoutStatus
}

// Payout pays a statement.
type Payout struct {
	Key
	Amount money.KRW
	// Netted has been taken off the amount, for the store's bill.
	Netted   money.KRW
	Status   PayoutStatus
	Obstacle Obstacle
	// Transferred is whether PortOne is known to have had the transfer.
	Transferred bool
	PaidAt      time.Time
	// ByHand stays if the console pays the transfer too.
	ByHand HandPayment
	// Entries counts its entries in the journal.
	Entries int
	// StoreSuspended is read with it, and is not stored.
	StoreSuspended bool
}

// HandPayment is what an operator has paid in place of a transfer.
type HandPayment struct {
	Amount money.KRW
	At     time.Time
}

// Unsent reports whether nothing has been sent to PortOne for it.
func (p Payout) Unsent() bool { return p.Status == Pending || p.Status == Held }

// Finished reports whether nothing more can happen to it. A transfer that was paid by hand can still be paid in the console.
func (p Payout) Finished() bool {
	return p.Status == Paid || p.Status == Netted || p.Status == PaidByHand && !p.Transferred
}

func (p Payout) statementStatus() Status {
	switch {
	case p.Status == Paid || p.Status == PaidByHand:
		return StatusPaid
	case p.Status == Netted:
		return StatusSettled
	case p.Status == Failed || p.Status == Missing:
		return StatusFailed
	case p.Status == Sent:
		return StatusSent
	case p.Status == Held || p.Status == Withheld || p.StoreSuspended:
		return StatusHeld
	}
	return StatusPending
}

// Release nets the store's bill against a payout, and lets the rest be sent unless something is in the way.
func (a *Account) Release(p *Payout, obstacle Obstacle) {
	if !p.Unsent() || a.suspended {
		return
	}
	netted := min(p.Amount, max(0, -a.state.Carried))
	a.carry(netted)
	p.Amount, p.Netted, p.Status, p.Obstacle = p.Amount-netted, p.Netted+netted, Sending, obstacle
	if p.Amount == 0 {
		p.Status, p.Obstacle = Netted, ""
	} else if obstacle != "" {
		p.Status = Held
	}
}

// Observe takes in what PortOne has. After a restore its amount may not be the payout's, and the difference is then carried.
func (a *Account) Observe(p *Payout, seen Transfer) {
	if p.Status == PaidByHand {
		if p.Transferred && seen.Status != Paid {
			return
		}
		p.Amount, p.Transferred, p.PaidAt = 0, false, time.Time{} // The store is paid a second time, and owes that.
	}
	if !p.Transferred {
		a.carry(p.Amount - seen.Amount)
		p.Amount, p.Transferred, p.Obstacle = seen.Amount, true, ""
		a.bookPayout(p, journal.Transfer, journal.Postings{Store: p.Amount, Transfers: -p.Amount}, "")
	} else if p.Status == Paid {
		return
	}
	if p.Status = seen.Status; p.Status == Paid {
		p.PaidAt = a.now
		a.bookPayout(p, journal.Payout, journal.Postings{Transfers: p.Amount, Bank: -p.Amount}, "")
	}
}

// PayByHand notes that an operator has paid what PortOne will not. Force is for a payment that has been made whatever the payout says now,
// as after a restore. The difference from a payout that PortOne has never had is then carried.
func (a *Account) PayByHand(p *Payout, amount money.KRW, force bool, operator string) error {
	stuck := p.Status == Failed || p.Status == Missing || p.Obstacle != ""
	switch {
	case p.Status == Paid || p.Status == PaidByHand || p.Status == Netted || !stuck && !force:
		return errNotPayableByHand
	case amount != p.Amount && (p.Transferred || !force):
		return amountChanged("the payout is of %d won", p.Amount)
	}
	a.carry(p.Amount - amount)
	postings := journal.Postings{Store: amount, Bank: -amount}
	if p.Transferred {
		postings = journal.Postings{Transfers: amount, Bank: -amount}
	}
	p.Amount, p.Status, p.Obstacle, p.PaidAt, p.ByHand = amount, PaidByHand, "", a.now, HandPayment{Amount: amount, At: a.now}
	a.bookPayout(p, journal.PayoutByHand, postings, operator)
	return nil
}

func (a *Account) bookPayout(p *Payout, kind journal.Kind, postings journal.Postings, operator string) {
	p.Entries++
	a.book(journal.Entry{Reference: p.ID(), Number: p.Entries, Kind: kind, Operator: operator, Amount: p.Amount, Postings: postings})
}

// Among returns the payout's transfer in a listing, which names none. Someone may have entered another for the same store and date.
func (p Payout) Among(listed []Transfer) (found Transfer, isListed bool) {
	for _, t := range listed {
		if t.StoreID == p.StoreID && t.Date == p.Date() && (!isListed || t.Amount == p.Amount) {
			found, isListed = t, true
		}
	}
	return found, isListed
}

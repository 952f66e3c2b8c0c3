// Package payout is how the marketplace pays a store that sells on its account: the store's bank account, and PortOne's partners and transfers.
package payout

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

// ChangeDelay gives the owner time to stop a change that someone else has made.
const ChangeDelay = 48 * time.Hour

// ErrChanging refuses to touch a change whose time has come, since PortOne may have it already.
var ErrChanging = fault.Conflict("payout_account_changing", "the new bank account is being taken to PortOne; try again in a few minutes")

// State is a store's payout account as it is stored.
type State struct {
	StoreID uuid.UUID
	// Current is the one that PortOne has.
	Current BankAccount
	// Next replaces it at ChangesAt. Both are zero while no change waits.
	Next      BankAccount
	ChangesAt time.Time
	// Preferred is whether the store sells on the marketplace's account although it has its own.
	Preferred bool
}

// ChangeDue reports whether a change has waited long enough.
func (s State) ChangeDue(now time.Time) bool {
	return !s.ChangesAt.IsZero() && !now.Before(s.ChangesAt)
}

// Account guards the changes to a State.
type Account struct {
	state State
}

// Restore returns an account that was stored.
func Restore(state State) *Account { return &Account{state} }

// State returns the account's data.
func (a *Account) State() State { return a.state }

// RequestChange starts the wait, which a repeat does not lengthen.
func (a *Account) RequestChange(next BankAccount, now time.Time) error {
	switch {
	case next == a.state.Next:
	case a.state.ChangeDue(now):
		return ErrChanging
	default:
		a.state.Next, a.state.ChangesAt = next, now.Add(ChangeDelay)
	}
	return nil
}

// CancelChange is the owner stopping one in time.
func (a *Account) CancelChange(now time.Time) error {
	if a.state.ChangeDue(now) {
		return ErrChanging
	}
	a.DropChange()
	return nil
}

// DropChange forgets a change that is not to be carried out.
func (a *Account) DropChange() { a.state.Next, a.state.ChangesAt = BankAccount{}, time.Time{} }

// NoteRegistered takes in the account that PortOne has verified, unless it has changed here since it was the earlier one.
func (a *Account) NoteRegistered(earlier, registered BankAccount) {
	if a.state.Current != earlier {
		return
	}
	if a.state.Current = registered; a.state.Next.Same(registered) {
		a.DropChange()
	}
}

// Prefer chooses between the marketplace's account and the store's own.
func (a *Account) Prefer(marketplace bool) { a.state.Preferred = marketplace }

// SharesAccountWith reports whether both stores are paid, or are about to be, to one bank account.
func (s State) SharesAccountWith(other State) bool {
	return slices.ContainsFunc([]BankAccount{s.Current, s.Next}, func(own BankAccount) bool {
		return own.Number != "" && (own.Same(other.Current) || own.Same(other.Next))
	})
}

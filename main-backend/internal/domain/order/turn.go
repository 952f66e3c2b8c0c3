package order

import (
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// PlaceTurn returns the held order of a customer whose turn on a waiting list has come. It refuses one who could not order the units themselves.
func PlaceTurn(id, customerID uuid.UUID, item Item, availability Availability, in Conditions) (*Order, error) {
	o, err := Place(id, customerID, Basket{items: []Item{item}}, availability, in)
	if err != nil {
		return nil, err
	}
	o.state.Timeline[0].Cause = system(WaitingList)
	o.holdFor(in.Rules.Turn, in)
	return o, nil
}

// IsOpenTurnFor reports whether the order came from the product's waiting list, and still holds its units.
func (s State) IsOpenTurnFor(productID uuid.UUID, now time.Time) bool {
	return s.holdsAt(now) && s.Timeline[0].Reason == WaitingList && s.Lines[0].ProductID == productID
}

// IsAboutCustomer reports whether Place has refused because of who asked, so that another customer could have the units.
func IsAboutCustomer(refusal error) bool {
	causes := []error{account.ErrInactive, account.ErrBlocked, account.ErrConsentDue, ErrPurchaseLimit, ErrTooManyHolds}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(refusal, cause) })
}

package ledger

import "lastcall/main-backend/internal/domain/money"

// Tally is what reports count beside the entries. It is a difference, so that tallies add up and none is ever rewritten.
type Tally struct {
	// MealsSaved rises at pickup, and falls when collected units are refunded.
	MealsSaved int
	// Owed rises when a refund is decided, and falls when the customer has the money.
	Owed           money.KRW
	SettledOutside money.KRW
	// Covered is the part of the refunds that the marketplace bears.
	Covered money.KRW
}

// Minus returns the change since an earlier tally.
func (t Tally) Minus(earlier Tally) Tally {
	return Tally{
		MealsSaved: t.MealsSaved - earlier.MealsSaved, Owed: t.Owed - earlier.Owed, SettledOutside: t.SettledOutside - earlier.SettledOutside,
		Covered: t.Covered - earlier.Covered,
	}
}

// Package stock is a product's units for one business day.
package stock

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/platform/fault"
)

// The refusals of an offer.
var (
	ErrSoldOut        = fault.Conflict("sold_out", "not enough units are left")
	ErrBelowCommitted = fault.Conflict("quantity_below_committed", "the quantity cannot fall below the units that are held or sold")
)

// ShortageError is ErrSoldOut for some products that are known.
type ShortageError struct {
	ProductIDs []uuid.UUID
}

// Shortage returns nil if no product is short.
func Shortage(productIDs []uuid.UUID) error {
	if len(productIDs) == 0 {
		return nil
	}
	return &ShortageError{ProductIDs: productIDs}
}

func (e *ShortageError) Error() string { return ErrSoldOut.Error() }
func (e *ShortageError) Unwrap() error { return ErrSoldOut }

// Level is an offer's figures. Held, Sold and Reserved together never exceed Quantity.
type Level struct {
	ProductID uuid.UUID
	Quantity  int
	Held      int
	Sold      int
	// Reserved units wait for a turn of the waiting list.
	Reserved int
	Demand
	// Version rises with each change, so that a copy can tell a late figure from a new one.
	Version int64
}

// Demand sums up an offer's waiting list.
type Demand struct {
	// Waiting counts people. Wanted is all of their units, and LeastWanted the fewest that one of them asks for.
	Waiting, Wanted, LeastWanted int
}

// Claim returns how many of the free units the list could use.
func (d Demand) Claim(free int) int {
	if d.Waiting == 0 || free < d.LeastWanted {
		return 0
	}
	return min(free, d.Wanted)
}

// Free returns the units that no order has.
func (l Level) Free() int { return l.Quantity - l.Held - l.Sold }

// Available returns the units that anyone can order.
func (l Level) Available() int { return l.Free() - l.Reserved }

// After returns the figures after a move, and whether they allow it. An order cannot take reserved units, while the seller can withdraw them.
// Offers.Move does the same in one statement.
func (l Level) After(move Move) (Level, bool) {
	l.Quantity, l.Held, l.Sold, l.Version = l.Quantity+move.Quantity, l.Held+move.Held, l.Sold+move.Sold, l.Version+1
	allowed := l.Free() >= 0 && (move.Held+move.Sold <= 0 || l.Available() >= 0)
	if l.Reserved = min(l.Reserved, l.Free()); move.Freed() > 0 {
		l.Reserved = l.Claim(l.Free())
	}
	return l, allowed
}

// Move is a change to an offer, as differences.
type Move struct {
	ProductID uuid.UUID
	Quantity  int
	Held      int
	Sold      int
}

// Freed returns by how much the move raises the free units; it is negative if the move takes some.
func (m Move) Freed() int { return m.Quantity - m.Held - m.Sold }

// Offer is a product with its stock for one business day.
type Offer struct {
	Product food.State
	Level
}

// Levels returns the figures of the offers.
func Levels(offers []Offer) []Level {
	levels := make([]Level, len(offers))
	for i, offer := range offers {
		levels[i] = offer.Level
	}
	return levels
}

// Adjust returns the move by which the seller changes the day's quantity.
func (o Offer) Adjust(delta int) (Move, error) {
	switch {
	case delta == 0:
		return Move{}, fault.Invalid("delta", "must not be zero")
	case delta > food.MaxQuantity-o.Quantity:
		return Move{}, fault.Invalid("delta", "must not raise the quantity above %d", food.MaxQuantity)
	case o.Product.Retired():
		return Move{}, food.ErrRetired
	case delta < -o.Free():
		return Move{}, ErrBelowCommitted
	}
	return Move{ProductID: o.ProductID, Quantity: delta}, nil
}

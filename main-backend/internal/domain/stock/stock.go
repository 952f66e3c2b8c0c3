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

// Level is an offer's figures. Held plus Sold never exceeds Quantity.
type Level struct {
	ProductID uuid.UUID
	Quantity  int
	Held      int
	Sold      int
	// Version rises with each change, so that a copy can tell a late figure from a new one.
	Version int64
}

// Available returns the units that can still be ordered.
func (l Level) Available() int { return l.Quantity - l.Held - l.Sold }

// Move is a change to an offer, as differences.
type Move struct {
	ProductID uuid.UUID
	Quantity  int
	Held      int
	Sold      int
}

// Freed returns by how much the move raises the available units; it is negative if the move takes some.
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
	case delta < -o.Available():
		return Move{}, ErrBelowCommitted
	}
	return Move{ProductID: o.ProductID, Quantity: delta}, nil
}

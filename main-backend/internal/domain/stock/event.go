package stock

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
)

// EventKind is what happened to some units.
type EventKind string

// The kinds of event.
const (
	HoldTaken       EventKind = "hold_taken"
	HoldReleased    EventKind = "hold_released"
	Sold            EventKind = "sold"
	Returned        EventKind = "returned"
	QuantityChanged EventKind = "quantity_changed"
	// ReserveChanged has no moves.
	ReserveChanged EventKind = "reserve_changed"
)

// Event is a committed change of stock. Its handlers run after the commit.
type Event struct {
	Kind EventKind
	At   time.Time
	Day  store.Day
	// Moves are the changes, and Levels the figures after them.
	Moves  []Move
	Levels []Level
	// Released are the reserved units that go on sale, for ReserveChanged.
	Released int
}

// FreedOf returns by how much the event may have raised a product's available units.
func (e Event) FreedOf(productID uuid.UUID) int {
	if at := slices.IndexFunc(e.Moves, func(move Move) bool { return move.ProductID == productID }); at >= 0 {
		return e.Moves[at].Freed()
	}
	return e.Released
}

package stock

import (
	"time"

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
)

// Event is a committed change of stock. Its handlers run after the commit.
type Event struct {
	Kind EventKind
	At   time.Time
	Day  store.Day
	// Moves are the changes, and Levels the figures after them.
	Moves  []Move
	Levels []Level
}

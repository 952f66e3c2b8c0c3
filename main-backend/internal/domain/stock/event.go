package stock

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
)

// EventKind is what happened to some units.
type EventKind string

// The kinds of event.
const (
	HoldTaken       EventKind = "hold_taken"
	HoldExtended    EventKind = "hold_extended"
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
	// Hold is zero when no order's hold is concerned.
	Hold Hold
}

// Hold is an order's claim on units that it has not paid for.
type Hold struct {
	OrderID      uuid.UUID
	OrderVersion int64
	// ExpiresAt is zero once the hold has ended.
	ExpiresAt time.Time
}

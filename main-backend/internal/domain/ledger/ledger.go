// Package ledger is the append-only record of what was sold and what was refunded.
package ledger

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/store"
)

// Kind says which way the money went.
type Kind string

// The kinds of entry.
const (
	Sale   Kind = "sale"
	Refund Kind = "refund"
)

// Entry is one line sold or refunded. A refund of an amount has no units, and may have no product.
type Entry struct {
	// ID is given when the entry is stored.
	ID   int64
	Kind Kind
	At   time.Time
	// RecordedOn is the day on which reports count the entry, and Zone the store's at that time. Day is the order's.
	RecordedOn  calendar.Date
	Zone        calendar.Zone
	Day         store.DayID
	OrderID     uuid.UUID
	PaymentID   string
	ProductID   uuid.UUID
	ProductName string
	Units       int
	UnitPrice   money.KRW
	Amount      money.KRW
}

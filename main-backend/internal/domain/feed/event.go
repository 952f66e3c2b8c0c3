// Package feed says what a store's other systems are told. The feed and the webhooks carry the same events.
package feed

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
)

// Type is what has happened.
type Type string

// The types.
const (
	OrderPaid      Type = "order.paid"
	OrderAccepted  Type = "order.accepted"
	OrderCompleted Type = "order.completed"
	OrderCancelled Type = "order.cancelled"
	OrderNoShow    Type = "order.no_show"
	OrderRecalled  Type = "order.recalled"

	RefundRequested Type = "refund.requested"
	RefundCompleted Type = "refund.completed"
	RefundFailed    Type = "refund.failed"

	PayoutSent   Type = "payout.sent"
	PayoutPaid   Type = "payout.paid"
	PayoutFailed Type = "payout.failed"

	// Test goes to one endpoint, when its owner asks. It is about no store, and is not in the feed.
	Test Type = "webhook.test"
)

// Types lists those that happen at a store.
var Types = []Type{
	OrderPaid, OrderAccepted, OrderCompleted, OrderCancelled, OrderNoShow, OrderRecalled,
	RefundRequested, RefundCompleted, RefundFailed, PayoutSent, PayoutPaid, PayoutFailed,
}

// Event never changes. It has nothing about a customer, and nobody's notes.
type Event struct {
	ID uuid.UUID
	// Position is given after the event's transaction has committed.
	Position Position
	Type     Type
	At       time.Time
	StoreID  uuid.UUID
	// StoreExternalID is filled in when the event is stored, like the SKU of each line.
	StoreExternalID string
	// At most one of Order and Payout is set.
	Order  *Order
	Payout *Payout
}

// NewTest returns an event that only shows whether an endpoint works.
func NewTest(now time.Time) Event { return Event{ID: uuid.Must(uuid.NewV7()), Type: Test, At: now} }

// For returns the event as the role may see it.
func (e Event) For(role access.Role) Event {
	if e.Order != nil && !role.Has(access.SeeAmounts) {
		shown := *e.Order
		shown.Amounts = nil
		e.Order = &shown
	}
	return e
}

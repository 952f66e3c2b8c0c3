// Package payment follows one order's money: its cart, its charge and its refund.
// Amounts are running totals that only rise, so news may come twice and in any order.
package payment

import (
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
)

// State is all that is stored of a payment.
type State struct {
	ID         string
	OrderID    uuid.UUID
	CustomerID uuid.UUID
	// StoreID is merchant.Marketplace for a charge on that account whose store is not known.
	StoreID uuid.UUID
	// Merchant is pinned by the first checkout.
	Merchant merchant.Ref
	Cart     Cart
	Evidence Evidence
	Charge   Charge
	Refund   Refund
	News     News
	// Verdict is set only on a charge that no order knows.
	Verdict Verdict
}

// Unfinished reports whether the payment may still need its merchant's secrets.
func (s State) Unfinished() bool {
	refundOnItsWay := s.Charge.OrderStatus == orderCancelled && s.Refund.Total < s.Charge.Amount
	return s.Cart.Status == CartOpen || s.AwaitsAcknowledgement() || s.Owed() > 0 || refundOnItsWay || s.AwaitsVerdict()
}

// EventKind says what main-backend is told.
type EventKind int

// The kinds of event.
const (
	Captured EventKind = iota + 1
	RefundCompleted
	RefundFailed
)

// Event carries the payment as it was when the event happened.
type Event struct {
	Kind  EventKind
	State State
}

// Payment is the aggregate.
type Payment struct {
	state  State
	events []Event
}

// Restore returns a stored payment.
func Restore(state State) *Payment {
	return &Payment{state: state}
}

// State returns a copy of the state.
func (p *Payment) State() State {
	state := p.state
	state.Cart.Lines = slices.Clone(state.Cart.Lines)
	return state
}

// Events returns what has happened since the payment was restored.
func (p *Payment) Events() []Event {
	return slices.Clone(p.events)
}

func (p *Payment) record(kind EventKind) {
	if !p.state.WithoutOrder() {
		p.events = append(p.events, Event{Kind: kind, State: p.State()})
	}
}

package order

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// Event is a kind of change to an order.
type Event string

// The events of a timeline.
const (
	EventPlaced          Event = "placed"
	EventCheckedOut      Event = "checked_out"
	EventLapsed          Event = "lapsed"
	EventPaid            Event = "paid"
	EventAccepted        Event = "accepted"
	EventPickupStarted   Event = "pickup_started"
	EventCompleted       Event = "completed"
	EventCancelled       Event = "cancelled"
	EventNoShow          Event = "no_show"
	EventRefundRequested Event = "refund_requested"
	EventRefundCompleted Event = "refund_completed"
	EventRefundFailed    Event = "refund_failed"
	EventRefundSettled   Event = "refund_settled"

	EventOverpaymentClosed Event = "overpayment_closed"

	EventPaymentUnconfirmed Event = "payment_unconfirmed"
	EventPaymentNotCharged  Event = "payment_not_charged"

	EventRecalled        Event = "recalled"
	EventComplaintOpened Event = "complaint_opened"
	EventComplaintClosed Event = "complaint_closed"
)

// Actor is who made a change.
type Actor string

// The actors.
const (
	ByCustomer Actor = "customer"
	BySeller   Actor = "seller"
	ByOperator Actor = "operator"
	BySystem   Actor = "system"
)

// Reason is why a change was made. Events carry it, since it holds no personal data.
type Reason string

// The reasons.
const (
	HoldExpired          Reason = "hold_expired"
	CheckoutFailed       Reason = "checkout_failed"
	PaymentDeclined      Reason = "payment_declined"
	CustomerCancelled    Reason = "customer_cancelled"
	SellerCancelled      Reason = "seller_cancelled"
	SellerRefunded       Reason = "seller_refunded"
	OperatorRefunded     Reason = "operator_refunded"
	ConsoleRefunded      Reason = "console"
	SettledOutside       Reason = "settled_outside"
	StoreClosed          Reason = "store_closed"
	StoreSuspended       Reason = "store_suspended"
	PickupDeadlinePassed Reason = "pickup_deadline_passed"
	NotCollected         Reason = "no_show"
	PaymentMismatch      Reason = "payment_mismatch"
	PaidAfterCancelling  Reason = "paid_after_cancelling"
	CustomerInactive     Reason = "customer_inactive"
	UnitsGone            Reason = "units_gone"
	ProductRecalled      Reason = "product_recalled"
	StoreFoundClosed     Reason = "store_found_closed"
	WaitingList          Reason = "waiting_list"
)

// Cause is who made a change and why. The note is in their own words.
type Cause struct {
	Actor  Actor
	Reason Reason
	Note   string
	// By is the account or API key that has acted for the store, if that is known.
	By uuid.UUID
}

func system(reason Reason) Cause { return Cause{Actor: BySystem, Reason: reason} }

func typedCause(actor Actor, reason Reason, note string) (Cause, error) {
	var bad fault.Fields
	cause := Cause{Actor: actor, Reason: reason, Note: text.Optional(&bad, "reason", note, 200)}
	return cause, bad.Err()
}

// Change is one entry of the timeline.
type Change struct {
	At    time.Time
	Event Event
	Cause
	// Amount is the refund's running total, on refund events. For a settlement it is all that was settled outside PortOne,
	// and for a closed overpayment all that was overpaid.
	Amount money.KRW
}

// Saw reports whether the timeline has the event.
func (s State) Saw(event Event) bool {
	return slices.ContainsFunc(s.Timeline, func(change Change) bool { return change.Event == event })
}

// ActAs names who makes the seller's changes from now on.
func (o *Order) ActAs(id uuid.UUID) { o.acting = id }

func (o *Order) record(change Change) {
	if change.Actor == BySeller {
		change.By = o.acting
	}
	o.state.Timeline = append(o.state.Timeline, change)
	o.pending.changed = true
}

// become moves the order to a status. Its units follow from that: see Flush.
func (o *Order) become(status Status, event Event, cause Cause, now time.Time) {
	o.state.Status = status
	if status != Held {
		o.state.HoldExpiresAt, o.state.Declined = time.Time{}, false
	}
	if !status.Open() {
		o.state.EndedAt = now
	}
	o.record(Change{At: now, Event: event, Cause: cause})
}

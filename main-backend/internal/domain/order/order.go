// Package order is a customer's order, from its hold through payment to pickup or refund.
package order

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// Currency is the only one that an order is paid in.
const Currency = "KRW"

// The refusals of an order.
var (
	ErrNotFound           = fault.NotFound("order")
	ErrPurchaseLimit      = fault.Conflict("purchase_limit_reached", "this is more than one customer may buy today")
	ErrPriceChanged       = fault.Conflict("price_changed", "the total is now higher than expected_total")
	ErrTooManyHolds       = fault.Conflict("too_many_holds", "pay for or cancel an order that is held first")
	ErrCancelWindowPassed = fault.Conflict("cancel_window_passed", "it is too late to cancel")
	ErrAlreadyPickedUp    = fault.Conflict("already_picked_up", "the order has been picked up")
	ErrRefundExceedsOrder = fault.Conflict("refund_exceeds_order", "the order has less left to refund")
	ErrInvalidState       = fault.Conflict("invalid_order_state", "the order's status does not allow this")
)

// Status is where an order is in its life.
type Status string

// The statuses of an order.
const (
	Held      Status = "held"
	Lapsed    Status = "lapsed"
	Paid      Status = "paid"
	Accepted  Status = "accepted"
	Completed Status = "completed"
	Cancelled Status = "cancelled"
	NoShow    Status = "no_show"
)

// Statuses lists them.
var Statuses = []Status{Held, Lapsed, Paid, Accepted, Completed, Cancelled, NoShow}

// UncollectedStatuses are those of the orders that wait for pickup.
var UncollectedStatuses = []Status{Paid, Accepted}

// Unpaid reports whether the order is waiting for its payment.
func (s Status) Unpaid() bool { return s == Held || s == Lapsed }

// Uncollected reports whether the order is paid for and waiting for pickup.
func (s Status) Uncollected() bool { return slices.Contains(UncollectedStatuses, s) }

// Open reports whether the order has not ended.
func (s Status) Open() bool { return s.Unpaid() || s.Uncollected() }

// Sold reports whether the order's units count as sold.
func (s Status) Sold() bool { return s.Uncollected() || s == Completed || s == NoShow }

// Line is some units of one product, with the price, the tax and the allergens that it had when they were ordered.
type Line struct {
	ProductID     uuid.UUID
	Name          string
	Quantity      int
	UnitPrice     money.KRW
	RefundedUnits int
	// Allergens is nil when they are unknown, and empty when there are none.
	Allergens []food.Allergen
	TaxFree   bool
	// RefundedAmount has gone back on the line without any units.
	RefundedAmount money.KRW
	Recalled       bool
}

// Left returns the units that have not been refunded.
func (l Line) Left() int { return l.Quantity - l.RefundedUnits }

// AmountLeft returns what can still be refunded on the line.
func (l Line) AmountLeft() money.KRW { return max(0, l.UnitPrice.Times(l.Left())-l.RefundedAmount) }

// Ref is enough to take an order's locks, in their order.
type Ref struct {
	ID         uuid.UUID
	Day        store.DayID
	CustomerID uuid.UUID
}

// State is an order as it is stored and shown. An instant that does not apply is zero.
type State struct {
	Ref
	PaymentID string
	StoreName string
	// StorePhone, StoreAddress and NoShowPolicy are the store's when the order was placed, or zero if that is not known.
	StorePhone   string
	StoreAddress store.Address
	NoShowPolicy store.NoShowPolicy

	Status Status
	Lines  []Line
	Total  money.KRW
	// Fee is the marketplace's commission on the total, at the rate of the moment of placing.
	Fee money.KRW

	PlacedAt       time.Time
	PickupStartsAt time.Time
	PickupEndsAt   time.Time
	ClosesAt       time.Time
	HoldExpiresAt  time.Time
	// PaidAt is set only if the payment became a sale.
	PaidAt      time.Time
	CancelUntil time.Time
	EndedAt     time.Time

	Checkouts int
	// Declined says that the hold is running out because the latest checkout's payment failed.
	Declined   bool
	PickupCode PickupCode
	// Charged can be known from a refund's event before the charge itself is decided on, at CapturedAt.
	Charged    money.KRW
	CapturedAt time.Time
	// OnMarketplace is whether the payment is on the marketplace's PortOne account, and not on the store's own.
	OnMarketplace bool
	Receipt       Receipt
	Refund        Refund
	// RefundSteps are oldest first.
	RefundSteps []RefundStep
	// ReportSequence is that of the latest report from payment-backend.
	ReportSequence int64

	Timeline []Change
	Version  int64
}

// BecameSale reports whether the payment became a sale.
func (s State) BecameSale() bool { return !s.PaidAt.IsZero() }

// FeeKept is what the marketplace has earned of the fee: none before the sale, and less after each refund that the store bears.
func (s State) FeeKept() money.KRW {
	if !s.BecameSale() {
		return 0
	}
	return commission.Kept(s.Fee, s.Total, s.Refund.Total-s.Refund.Covered)
}

// ProductIDs lists the products of the lines.
func (s State) ProductIDs() []uuid.UUID {
	ids := make([]uuid.UUID, len(s.Lines))
	for i, line := range s.Lines {
		ids[i] = line.ProductID
	}
	return ids
}

// Rules are the durations and limits that settings can change.
type Rules struct {
	Hold         time.Duration
	CheckoutHold time.Duration
	DeclinedHold time.Duration
	Turn         time.Duration
	LongestHold  time.Duration
	CancelGrace  time.Duration
	MaxHolds     int
	// MaxUnpaid is how long a customer may hold a store's units in a business day without paying.
	MaxUnpaid time.Duration
}

// Conditions is what a change to an order depends on besides the order itself.
type Conditions struct {
	Now             time.Time
	StoreDay        store.StoreDay
	CustomerActive  bool
	CustomerErased  bool
	CustomerBlocked bool
	// ConsentDue stops new orders only.
	ConsentDue bool
	Rules      Rules
	// PaymentMark is set only for placing an order.
	PaymentMark PaymentMark
}

// Order guards the changes to a State, and collects what must happen with them.
type Order struct {
	state State
	// stored is the state that the database and the offers reflect.
	stored  State
	pending pending
	// incidents are the day's, as CatchUp was told them.
	incidents store.Incidents
	acting    uuid.UUID
}

// Restore returns an order that was stored.
func Restore(state State) *Order {
	state.Lines, state.Timeline = slices.Clone(state.Lines), slices.Clip(state.Timeline)
	o := &Order{state: state}
	o.stored = o.State()
	return o
}

// State returns the order's data.
func (o *Order) State() State {
	state := o.state
	state.Lines = slices.Clone(state.Lines)
	return state
}

// NewestFirst is the order of lists.
func NewestFirst(a, b State) int {
	return cmp.Or(b.PlacedAt.Compare(a.PlacedAt), bytes.Compare(b.ID[:], a.ID[:]))
}

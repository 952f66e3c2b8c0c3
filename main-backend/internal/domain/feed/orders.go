package feed

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// Order is an order just after the event.
type Order struct {
	ID             uuid.UUID
	Version        int64
	Status         order.Status
	Reason         order.Reason
	PickupStartsAt time.Time
	PickupEndsAt   time.Time
	Lines          []Line
	// Amounts is nil for a reader who may not see takings.
	Amounts *Amounts
}

// Line is some units of one product.
type Line struct {
	ProductID uuid.UUID
	SKU       string
	Name      string
	Quantity  int
	Left      int
	Recalled  bool
}

// Amounts are running totals, so an event that comes twice adds nothing.
type Amounts struct {
	Total       money.KRW
	RefundTotal money.KRW
	Refunded    money.KRW
}

var typeOfChange = map[order.Event]Type{
	order.EventPaid:            OrderPaid,
	order.EventAccepted:        OrderAccepted,
	order.EventCompleted:       OrderCompleted,
	order.EventCancelled:       OrderCancelled,
	order.EventNoShow:          OrderNoShow,
	order.EventRecalled:        OrderRecalled,
	order.EventRefundRequested: RefundRequested,
	order.EventRefundCompleted: RefundCompleted,
	order.EventRefundFailed:    RefundFailed,
}

// OfOrder returns the events of an order's latest changes, one of each type. An order that never became a sale has none.
func OfOrder(state order.State, changes []order.Change, now time.Time) (events []Event) {
	if !state.BecameSale() {
		return nil
	}
	for _, change := range changes {
		kind := typeOfChange[change.Event]
		if kind != "" && !slices.ContainsFunc(events, func(e Event) bool { return e.Type == kind }) {
			events = append(events, Event{ID: uuid.Must(uuid.NewV7()), Type: kind, At: now, StoreID: state.Day.StoreID, Order: describe(state, change.Reason)})
		}
	}
	return events
}

func describe(state order.State, reason order.Reason) *Order {
	lines := make([]Line, len(state.Lines))
	for i, line := range state.Lines {
		lines[i] = Line{ProductID: line.ProductID, Name: line.Name, Quantity: line.Quantity, Recalled: line.Recalled}
		if state.Status != order.Cancelled {
			lines[i].Left = line.Left()
		}
	}
	return &Order{
		ID: state.ID, Version: state.Version, Status: state.Status, Reason: reason,
		PickupStartsAt: state.PickupStartsAt, PickupEndsAt: state.PickupEndsAt, Lines: lines,
		Amounts: &Amounts{Total: state.Total, RefundTotal: state.Refund.Total, Refunded: state.Refund.PaidBack()},
	}
}

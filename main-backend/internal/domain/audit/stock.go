package audit

import (
	"fmt"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
)

// Offer is an offer's figures beside the sums over its orders, read at one moment.
type Offer struct {
	ProductID            uuid.UUID
	Date                 calendar.Date
	Quantity, Held, Sold int
	OrdersHold           int
	OrdersBought         int
	// WrittenOff is by how much cancellations have lowered the quantity, or nil if that was not counted.
	WrittenOff *int
	// RefundedBeforeCancelling are the units that the ledger shows as refunded before their orders were cancelled.
	RefundedBeforeCancelling int
	Recalled                 bool
	// Waiting is the offer's own count of its list, and OnList that of the entries.
	Reserved, Waiting, OnList int
}

// Check returns the offer's violations.
func (o Offer) Check() []Violation {
	f := findings{subject: fmt.Sprintf("offer %s on %s", o.ProductID, o.Date)}
	f.require(max(o.Held+o.Sold, o.OrdersHold+o.OrdersBought) <= o.Quantity, "oversold",
		"the quantity is %d, and %d units are held or sold", o.Quantity, max(o.Held+o.Sold, o.OrdersHold+o.OrdersBought))
	f.require(o.Held == o.OrdersHold, "held_differs_from_orders", "%d units are held, and orders hold %d", o.Held, o.OrdersHold)
	f.require(o.Sold == o.OrdersBought, "sold_differs_from_orders", "%d units are sold, and orders bought %d", o.Sold, o.OrdersBought)
	f.require(!o.Recalled || o.Held+o.Sold >= o.Quantity, "recalled_units_on_sale", "%d recalled units are free", o.Quantity-o.Held-o.Sold)
	f.require(o.OnList <= o.Waiting && (o.Reserved == 0 || o.Waiting > 0), "waiting_list_unserved",
		"%d people wait, the offer counts %d, and %d units are reserved", o.OnList, o.Waiting, o.Reserved)
	if o.WrittenOff != nil {
		f.require(*o.WrittenOff >= o.RefundedBeforeCancelling, "refunded_units_back_on_sale",
			"%d units were refunded before their orders were cancelled, and %d left the quantity", o.RefundedBeforeCancelling, *o.WrittenOff)
	}
	return f.violations
}

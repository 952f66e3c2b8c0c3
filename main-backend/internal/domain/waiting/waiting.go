// Package waiting is the line of customers for an offer that has sold out.
package waiting

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// MaxLists is how many one account can be on.
const MaxLists = 10

// The refusals of a waiting list.
var (
	ErrNotSoldOut   = fault.Conflict("not_sold_out", "units are on sale; order them")
	ErrTooManyLists = fault.Conflict("too_many_waiting_lists", "leave a waiting list before you join another")
	ErrTurnOpen     = fault.Conflict("turn_open", "it is your turn for this product; pay or cancel that order first")
)

// List names the waiting list of an offer.
type List struct {
	Day       store.DayID
	ProductID uuid.UUID
}

// Entry is one customer's wish.
type Entry struct {
	List
	CustomerID uuid.UUID
	Quantity   int
	JoinedAt   time.Time
}

// Place is an entry as its customer sees it.
type Place struct {
	Entry
	// Position is 1 for the first in line.
	Position    int
	StoreName   string
	ProductName string
	EndsAt      time.Time
}

// Ended reports whether an offer's list is over: nothing more will be sold of it.
func Ended(day store.Day, offer stock.Offer, now time.Time) bool {
	return !day.Selling(now) || offer.Product.Retired() || day.Recalled(offer.ProductID)
}

// Join returns the customer's entry. One who is on the list already may change their quantity at any time.
// Places are the customer's, and orders their others of the day.
func Join(customerID uuid.UUID, quantity int, offer stock.Offer, places []Place, orders []order.State, in order.Conditions) (Entry, error) {
	entry := Entry{List: List{Day: in.StoreDay.ID(), ProductID: offer.ProductID}, CustomerID: customerID, Quantity: quantity, JoinedAt: in.Now}
	joined := slices.ContainsFunc(places, func(place Place) bool { return place.List == entry.List })
	switch limit := offer.Product.MaxPerCustomer; {
	case quantity < 1 || quantity > order.MaxUnits:
		return entry, fault.Invalid("quantity", "must be from 1 to %d", order.MaxUnits)
	case in.CheckMayOrder() != nil:
		return entry, in.CheckMayOrder()
	case offer.Product.Retired():
		return entry, food.ErrRetired
	case in.StoreDay.Recalled(offer.ProductID):
		return entry, store.ErrRecalled
	case limit != nil && quantity > *limit:
		return entry, order.ErrPurchaseLimit
	case joined:
		return entry, nil
	case offer.Available() > 0:
		return entry, ErrNotSoldOut
	case len(places) >= MaxLists:
		return entry, ErrTooManyLists
	// A turn costs nothing, so its own units must not lead to the next one.
	case slices.ContainsFunc(orders, func(other order.State) bool { return other.IsOpenTurnFor(offer.ProductID, in.Now) }):
		return entry, ErrTurnOpen
	}
	return entry, nil
}

package order

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

const (
	maxLines = 20
	// MaxUnits is the most of one product in an order.
	MaxUnits = 99
)

// Item is some units of a product.
type Item struct {
	ProductID uuid.UUID
	Quantity  int
}

// Basket is a checked list of items with each product once.
type Basket struct {
	items         []Item
	expectedTotal *money.KRW
}

// NewBasket adds up the lines that name the same product, so that no limit can be passed by splitting them.
func NewBasket(lines []Item) (Basket, error) {
	if len(lines) == 0 || len(lines) > maxLines {
		return Basket{}, fault.Invalid("lines", "must list 1 to %d lines", maxLines)
	}
	var bad fault.Fields
	var items []Item
	for i, line := range lines {
		at := slices.IndexFunc(items, func(item Item) bool { return item.ProductID == line.ProductID })
		if at < 0 {
			at, items = len(items), append(items, Item{ProductID: line.ProductID})
		}
		if line.Quantity < 1 || line.Quantity > MaxUnits-items[at].Quantity {
			bad.Add(fmt.Sprintf("lines[%d].quantity", i), "must be from 1 to %d units of a product", MaxUnits)
			continue
		}
		items[at].Quantity += line.Quantity
	}
	return Basket{items: items}, bad.Err()
}

// Expecting returns the basket with the total that its customer was shown, if that is known. A higher one is then refused.
func (b Basket) Expecting(total *money.KRW) Basket {
	b.expectedTotal = total
	return b
}

// Items returns the basket's contents.
func (b Basket) Items() []Item { return slices.Clone(b.items) }

// ProductIDs lists the basket's products.
func (b Basket) ProductIDs() []uuid.UUID {
	ids := make([]uuid.UUID, len(b.items))
	for i, item := range b.items {
		ids[i] = item.ProductID
	}
	return ids
}

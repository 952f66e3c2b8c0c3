package stock

import (
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// MaxCounts is how many products one message can count.
	MaxCounts = 1000
	// clockSlack is how far ahead a till's clock may be. More is a mistake, such as the wrong time zone.
	clockSlack = 5 * time.Minute
)

// Count says how many units of a product were left to sell at some moment.
type Count struct {
	ProductID uuid.UUID
	// Date is the business day that it is for.
	Date      calendar.Date
	Available int
	AsOf      time.Time
}

// Outcome is what has become of a count.
type Outcome string

// The outcomes. Only the first changes anything.
const (
	Applied  Outcome = "applied"
	Outdated Outcome = "outdated"
	Retired  Outcome = "retired"
	Recalled Outcome = "recalled"
)

// Message is what a till sends.
type Message struct {
	Items []Item
	// AsOf is zero for now.
	AsOf time.Time
	// Date is the business day that is meant, or empty.
	Date calendar.Date
}

// Item is one line of a till's message. It names its product by SKU or by id.
type Item struct {
	SKU       string
	ProductID uuid.UUID
	Available int
	// AsOf is zero for that of the message.
	AsOf time.Time
}

// ParseItems gives each item its moment, which is never after now: a count from the future would shut out the true ones.
func ParseItems(typed []Item, asOf, now time.Time) ([]Item, error) {
	var bad fault.Fields
	if len(typed) == 0 || len(typed) > MaxCounts {
		return nil, fault.Invalid("items", "must have 1 to %d items", MaxCounts)
	}
	moment := func(field string, typed, otherwise time.Time) time.Time {
		if typed.After(now.Add(clockSlack)) {
			bad.Add(field, "is in the future; check the clock and its time zone")
		}
		if typed.IsZero() {
			return otherwise
		}
		return slices.MinFunc([]time.Time{typed, now}, time.Time.Compare).Truncate(time.Microsecond)
	}
	asOf = moment("as_of", asOf, now)
	items := slices.Clone(typed)
	for i := range items {
		item, field := &items[i], fmt.Sprintf("items[%d].", i)
		item.SKU, item.AsOf = text.Code(&bad, field+"sku", item.SKU), moment(field+"as_of", item.AsOf, asOf)
		if (item.SKU == "") == (item.ProductID == uuid.Nil) {
			bad.Add(field+"sku", "give either sku or product_id")
		}
		if item.Available < 0 || item.Available > food.MaxQuantity {
			bad.Add(field+"available", "must be from 0 to %d", food.MaxQuantity)
		}
	}
	return items, bad.Err()
}

// ProductsOf returns each item's product. Of those that share a SKU, it takes the last.
func ProductsOf(items []Item, known []food.State) ([]food.State, error) {
	byID, bySKU := map[uuid.UUID]food.State{}, map[string]food.State{}
	for _, product := range known {
		byID[product.ID], bySKU[product.SKU] = product, product
	}
	var bad fault.Fields
	products, seen := make([]food.State, len(items)), map[uuid.UUID]bool{}
	for i, item := range items {
		field, product := "sku", bySKU[item.SKU]
		if item.SKU == "" {
			field, product = "product_id", byID[item.ProductID]
		}
		if field = fmt.Sprintf("items[%d].%s", i, field); product.ID == uuid.Nil {
			bad.Add(field, "is not that of a product of this store")
		} else if seen[product.ID] {
			bad.Add(field, "names a product twice")
		}
		products[i], seen[product.ID] = product, true
	}
	return products, bad.Err()
}

// Planned returns what a product will have when the business day opens.
func Planned(product food.State, date calendar.Date, latest Count) Level {
	level := Level{ProductID: product.ID, Quantity: product.DailyQuantity}
	if product.Retired() {
		level.Quantity = 0
	} else if latest.Date == date {
		level.Quantity = latest.Available
	}
	return level
}

// Judge says whether a count can be used. It is told the date that the message names, if any.
func (c Count) Judge(product food.State, day CountedDay, named calendar.Date, latest Count) Outcome {
	switch {
	case product.Retired():
		return Retired
	case day.Recalled(product.ID):
		return Recalled
	case c.AsOf.Before(latest.AsOf) || !day.owns(named, c.AsOf):
		return Outdated
	}
	return Applied
}

// Repeats reports whether the count has come before. It must then move nothing, or it would take off the units that have come back since.
func (c Count) Repeats(latest Count) bool {
	return c.AsOf.Equal(latest.AsOf) && c.Date == latest.Date && c.Available == latest.Available
}

// MoveTo returns the move after which the counted units are left, less those that have been taken since. Held and sold units stay.
func (l Level) MoveTo(count Count, takenSince int) Move {
	quantity := min(l.Held+l.Sold+max(0, count.Available-takenSince), food.MaxQuantity)
	return Move{ProductID: l.ProductID, Quantity: quantity - l.Quantity}
}

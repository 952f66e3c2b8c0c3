package food

import (
	"fmt"
	"slices"
	"time"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

const (
	minPrice     = 100
	maxListPrice = 1_000_000
	priceStep    = 10
	maxDiscount  = 90
	maxMarkdowns = 5
)

// Markdown is a deeper discount that starts some minutes before pickup ends.
type Markdown struct {
	MinutesBeforePickupEnd int
	DiscountPercent        int
}

// StartsAt returns the instant from which the markdown is in force.
func (m Markdown) StartsAt(pickupEndsAt time.Time) time.Time {
	return pickupEndsAt.Add(-time.Duration(m.MinutesBeforePickupEnd) * time.Minute)
}

// Pricing is what a product costs through a business day, in whole won.
type Pricing struct {
	ListPrice       money.KRW
	DiscountPercent int
	// Markdowns are in the order in which they start.
	Markdowns []Markdown
}

// DiscountAt returns the discount in force.
func (p Pricing) DiscountAt(now, pickupEndsAt time.Time) int {
	discount := p.DiscountPercent
	for _, markdown := range p.Markdowns {
		if !now.Before(markdown.StartsAt(pickupEndsAt)) {
			discount = markdown.DiscountPercent
		}
	}
	return discount
}

// PriceAt returns the unit price: the list price less the discount in force, rounded down to 10 KRW, and at least 100.
func (p Pricing) PriceAt(now, pickupEndsAt time.Time) money.KRW {
	discounted := p.ListPrice.Percent(100 - p.DiscountAt(now, pickupEndsAt))
	return max(discounted/priceStep*priceStep, minPrice)
}

func (p Pricing) parse(bad *fault.Fields) Pricing {
	checkRange(bad, "list_price", p.ListPrice, minPrice, maxListPrice)
	checkRange(bad, "discount_percent", p.DiscountPercent, 0, maxDiscount)
	if len(p.Markdowns) > maxMarkdowns {
		bad.Add("markdowns", "must list at most %d markdowns", maxMarkdowns)
		return p
	}
	for i, markdown := range p.Markdowns {
		path := fmt.Sprintf("markdowns[%d].", i)
		checkRange(bad, path+"minutes_before_pickup_end", markdown.MinutesBeforePickupEnd, 1, 24*60)
		checkRange(bad, path+"discount_percent", markdown.DiscountPercent, 1, maxDiscount)
		if markdown.DiscountPercent <= p.discountBefore(i) {
			bad.Add(path+"discount_percent", "must be deeper than every discount that starts no later")
		}
	}
	p.Markdowns = slices.SortedFunc(slices.Values(p.Markdowns), func(a, b Markdown) int {
		return b.MinutesBeforePickupEnd - a.MinutesBeforePickupEnd
	})
	return p
}

// discountBefore returns the deepest of the other discounts that have started when markdown i does.
func (p Pricing) discountBefore(i int) int {
	deepest := p.DiscountPercent
	for j, other := range p.Markdowns {
		if j != i && other.MinutesBeforePickupEnd >= p.Markdowns[i].MinutesBeforePickupEnd {
			deepest = max(deepest, other.DiscountPercent)
		}
	}
	return deepest
}

func checkRange[N int | money.KRW](bad *fault.Fields, field string, value, least, most N) {
	if value < least || value > most {
		bad.Add(field, "must be from %d to %d", least, most)
	}
}

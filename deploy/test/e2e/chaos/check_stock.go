package chaos

import (
	"slices"
	"time"

	"lastcall/deploy/local/devstack/api"
)

// suppliesOf starts with the daily quantity.
func (c *checker) suppliesOf(offer dated) []supply {
	return append([]supply{{units: c.told.daily[offer.id]}}, c.told.supplies[offer]...)
}

func (c *checker) checkStock() {
	unitsSold := map[dated]int{}
	for id := range c.told.daily {
		unitsSold[dated{id, c.told.today}] = 0
	}
	for _, order := range c.final.orders {
		for _, line := range order.Lines {
			unitsSold[dated{line.ProductID, order.BusinessDate}] += line.Quantity * oneIf(sold(order.Status))
		}
	}
	// A unit that was refunded by itself counts as sold while its order does, and is gone once that is cancelled.
	gone := map[dated]int{}
	for _, t := range c.told.tales {
		if t.unitRefunded && !sold(c.final.orders[t.placed.ID].Status) {
			gone[t.on(t.placed.Lines[0].ProductID)]++
		}
	}
	for offer, units := range unitsSold {
		supplied := -gone[offer]
		for _, s := range c.suppliesOf(offer) {
			supplied += s.units
		}
		c.require(units <= supplied, "oversold", "product %v had %d units, and %d are sold", offer, supplied, units)
		if c.told.recalled[offer] {
			supplied = units
		}
		want := figures{Quantity: supplied, Sold: units, Available: supplied - units}
		i := slices.IndexFunc(c.final.stock, func(shown api.Stock) bool { return shown.ProductID == offer.id })
		c.require(offer.date != c.told.today || i >= 0 && figuresOf(c.final.stock[i]) == want, "stock_shown_wrongly", "the dashboard does not show %+v for %v", want, offer)
	}
}

type figures struct{ Quantity, Held, Sold, Available int }

func figuresOf(offer api.Stock) figures {
	return figures{Quantity: offer.Quantity, Held: offer.Held, Sold: offer.Sold, Available: offer.Available}
}

// checkStockOverTime finds a unit that two buyers had at once, which a later cancellation hides from the final state.
func (c *checker) checkStockOverTime() {
	type move struct {
		at    time.Time
		units int
	}
	moves := map[dated][]move{}
	for _, t := range c.told.tales {
		ends := slices.DeleteFunc([]time.Time{t.cancelAskedAt, c.told.closings[t.on(t.placed.StoreID)].askedAt}, time.Time.IsZero)
		if t.toldPaidAt.IsZero() || slices.ContainsFunc(ends, t.toldPaidAt.After) {
			continue
		}
		for i, line := range t.placed.Lines {
			offer := t.on(line.ProductID)
			moves[offer] = append(moves[offer], move{t.toldPaidAt, -line.Quantity})
			if len(ends) > 0 {
				back := line.Quantity - oneIf(i == 0 && t.unitRefunded)
				moves[offer] = append(moves[offer], move{slices.MinFunc(ends, time.Time.Compare), back})
			}
		}
	}
	for offer, history := range moves {
		for _, s := range c.suppliesOf(offer) {
			history = slices.Insert(history, 0, move{s.askedAt, s.units})
		}
		slices.SortStableFunc(history, func(a, b move) int { return a.at.Compare(b.at) })
		left, fewest := 0, 0
		for _, m := range history {
			left += m.units
			fewest = min(fewest, left)
		}
		c.require(fewest == 0, "oversold_for_a_while", "buyers of product %v had %d units more than there were", offer, -fewest)
	}
}

// checkCandles goes by units, since a refund of an amount may name no product.
func (c *checker) checkCandles() {
	kept := map[string]int{}
	for _, t := range c.told.tales {
		for i, line := range t.asked {
			if sold(c.final.orders[t.placed.ID].Status) && !c.told.recalled[t.on(line.ProductID)] {
				kept[line.ProductID] += line.Quantity - oneIf(i == 0 && t.unitRefunded)
			}
		}
	}
	for id, units := range c.final.charted {
		c.require(units == kept[id], "candles_differ_from_trade", "those of product %s come to %d units, and buyers have kept %d", id, units, kept[id])
	}
}

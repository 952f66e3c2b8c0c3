package chaos

import (
	"slices"
	"time"

	"lastcall/deploy/local/devstack/api"
)

func (c *checker) checkStock() {
	unitsSold := map[string]int{}
	for _, order := range c.final.orders {
		for _, line := range order.Lines {
			unitsSold[line.ProductID] += line.Quantity * oneIf(sold(order.Status))
		}
	}
	// A unit that was refunded by itself counts as sold while its order does, and is gone once that is cancelled.
	gone := map[string]int{}
	for _, t := range c.told.tales {
		if t.unitRefunded && !sold(c.final.orders[t.placed.ID].Status) {
			gone[t.placed.Lines[0].ProductID]++
		}
	}
	for id, supplies := range c.told.supplies {
		supplied := -gone[id]
		for _, s := range supplies {
			supplied += s.units
		}
		c.require(unitsSold[id] <= supplied, "oversold", "product %s had %d units, and %d are sold", id, supplied, unitsSold[id])
		i := slices.IndexFunc(c.final.stock, func(offer api.Stock) bool { return offer.ProductID == id })
		if c.told.recalled[id] {
			supplied = unitsSold[id]
		}
		want := figures{Quantity: supplied, Sold: unitsSold[id], Available: supplied - unitsSold[id]}
		c.require(i >= 0 && figuresOf(c.final.stock[i]) == want, "stock_shown_wrongly", "the dashboard does not show %+v for %s", want, id)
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
	moves := map[string][]move{}
	for id, supplies := range c.told.supplies {
		for _, s := range supplies {
			moves[id] = append(moves[id], move{s.askedAt, s.units})
		}
	}
	for _, t := range c.told.tales {
		ends := slices.DeleteFunc([]time.Time{t.cancelAskedAt, c.told.closings[t.placed.StoreID].askedAt}, time.Time.IsZero)
		if t.toldPaidAt.IsZero() || slices.ContainsFunc(ends, t.toldPaidAt.After) {
			continue
		}
		for i, line := range t.placed.Lines {
			moves[line.ProductID] = append(moves[line.ProductID], move{t.toldPaidAt, -line.Quantity})
			if len(ends) > 0 {
				back := line.Quantity - oneIf(i == 0 && t.unitRefunded)
				moves[line.ProductID] = append(moves[line.ProductID], move{slices.MinFunc(ends, time.Time.Compare), back})
			}
		}
	}
	for id, history := range moves {
		slices.SortStableFunc(history, func(a, b move) int { return a.at.Compare(b.at) })
		left, fewest := 0, 0
		for _, m := range history {
			left += m.units
			fewest = min(fewest, left)
		}
		c.require(fewest == 0, "oversold_for_a_while", "buyers of product %s had %d units more than there were", id, -fewest)
	}
}

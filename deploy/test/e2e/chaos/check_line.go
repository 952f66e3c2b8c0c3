package chaos

import (
	"time"

	"lastcall/deploy/local/devstack/api"
)

// round is one product's waiting list. wanted and turns are in the order of the line, and a turn is zero for someone who had none.
type round struct {
	productID       string
	supplied, stuck int
	countedAt       time.Time
	wanted          []int
	turns           []api.Order
	botOrder        api.Order
}

// checkRounds gives the units out by hand, from the front of the line, and returns how many turns were due.
func checkRounds(rounds []round) (due int, _ []Violation) {
	var c checker
	for _, r := range rounds {
		const story = "product %s got %d units for a line that wanted %v: place %d"
		left, latest := r.supplied, time.Time{}
		for i, turn := range r.turns {
			facts, served := []any{r.productID, r.supplied, r.wanted, i + 1}, turn.ID != ""
			if r.wanted[i] > left {
				c.require(!served, "turn_out_of_order", story+" was served", facts...)
				continue
			}
			left, due = left-r.wanted[i], due+1
			c.require(served && turn.Lines[0].Quantity == r.wanted[i], "turn_missing", story+" did not get its units", facts...)
			if served {
				c.require(!turn.PlacedAt.Before(latest), "turn_out_of_order", story+" was served early", facts...)
				latest = turn.PlacedAt
			}
		}
		c.require(left > 0 || r.botOrder.ID == "", "line_jumped", "order %s took a unit that somebody waited for", r.botOrder.ID)
		c.require(r.stuck == 0, "units_stuck", "product %s keeps %d units from buyers", r.productID, r.stuck)
	}
	return due, c.found
}

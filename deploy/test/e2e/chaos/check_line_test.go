package chaos

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
)

func TestEachRuleOfTheLineCanFail(t *testing.T) {
	turn := func(second int64, units int) api.Order {
		return api.Order{ID: "turn", PlacedAt: time.Unix(second, 0), Lines: []mainapi.OrderLine{{Quantity: units}}}
	}
	for name, c := range map[string]struct {
		spoil func(*round)
		want  []string
	}{
		"fair":                  {func(*round) {}, nil},
		"a leftover is on sale": {func(r *round) { r.supplied, r.wanted[1], r.botOrder.ID = 4, 3, "bot" }, nil},
		"the third came first":  {func(r *round) { r.turns[2] = turn(0, 1) }, []string{"turn_out_of_order"}},
		"the first was skipped": {func(r *round) { r.turns[0], r.turns[1] = api.Order{}, turn(1, 2) }, []string{"turn_missing", "turn_out_of_order"}},
		"the bot won":           {func(r *round) { r.botOrder.ID = "bot" }, []string{"line_jumped"}},
		"never given":           {func(r *round) { r.turns[2], r.stuck = api.Order{}, 1 }, []string{"turn_missing", "units_stuck"}},
	} {
		r := round{supplied: 3, wanted: []int{2, 2, 1}, turns: []api.Order{turn(1, 2), {}, turn(2, 1)}}
		c.spoil(&r)

		due, violations := checkRounds([]round{r})

		var rules []string
		for _, violation := range violations {
			rules = append(rules, violation.Rule)
		}
		assert.Equal(t, c.want, rules, name)
		assert.Equal(t, 2, due, name)
	}
}

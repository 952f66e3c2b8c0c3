package harness

import (
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Turns returns the orders that waiting lists have made for the customer, newest first.
func (c *Customer) Turns(t require.TestingT) []api.Order {
	return slices.DeleteFunc(Must(c.Orders(c.w.ctx))(t), func(order api.Order) bool { return order.Timeline[0].Reason != "waiting_list" })
}

// AwaitTurn returns the held order that a waiting list has made for the customer.
func (c *Customer) AwaitTurn() (turn api.Order) {
	c.w.t.Helper()
	Eventually(c.w.t, func(t *assert.CollectT) {
		turns := c.Turns(t)
		require.NotEmpty(t, turns)
		turn = turns[0]
		assert.Equal(t, api.Held, turn.Status)
	})
	return turn
}

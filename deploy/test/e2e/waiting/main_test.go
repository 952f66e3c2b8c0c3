// Package waiting tests the line for an offer that has sold out.
package waiting

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { h.Main(m) }

// line has each customer join for so many units, in turn.
func line(t *testing.T, w *h.World, item h.Item, quantities ...int) []*h.Customer {
	t.Helper()
	customers := w.Customers(len(quantities))
	for i, customer := range customers {
		require.Equal(t, i+1, h.Must(customer.Wait(t.Context(), item.ID, quantities[i]))(t).Position)
	}
	return customers
}

func restock(t *testing.T, item h.Item, units int) {
	t.Helper()
	h.Must(item.Shop.AdjustStock(t.Context(), item.Shop.ID, item.ID, units))(t)
}

// figures are an offer as its seller sees it.
type figures struct{ Available, Held, Reserved, Waiting int }

func await(t *testing.T, item h.Item, want figures) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		offers := h.Must(item.Shop.Dashboard(t.Context(), item.Shop.ID))(c).Offers
		offer := offers[slices.IndexFunc(offers, func(offer api.Stock) bool { return offer.ProductID == item.ID })]
		assert.Equal(c, want, figures{offer.Available, offer.Held, offer.Reserved, offer.Waiting})
	})
}

func positionOf(t *testing.T, customer *h.Customer) int {
	t.Helper()
	places := h.Must(customer.Places(t.Context()))(t)
	if len(places) == 0 {
		return 0
	}
	return places[0].Position
}

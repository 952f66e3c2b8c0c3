package buying

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOrderSentAgainWithItsKeyIsOneOrder(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	plenty, last := shop.Sell(h.Bread(50)), shop.Sell(h.Bread(1))
	customer := w.Customer()
	send := func(key string, line api.Line) (api.Order, error) {
		return customer.With("Idempotency-Key", key).PlaceOrder(ctx, shop.ID, line)
	}

	first := h.Must(send("at-once", plenty.Times(2)))(t)
	assert.Equal(t, first, h.Must(send("at-once", plenty.Times(2)))(t))

	// Every copy but one finds the last unit taken, by its own twin.
	copies, errs := h.AtOnce(10, func(int) (api.Order, error) { return send("in-parallel", last.Times(1)) })
	require.Equal(t, map[string]int{"ok": 10}, h.Tally(errs))
	for _, order := range append(copies, h.Must(send("in-parallel", last.Times(1)))(t)) {
		assert.Equal(t, copies[0], order)
	}

	w.Kill("main-backend", "redis")
	w.Start("redis", "main-backend")
	assert.Equal(t, first, h.Must(send("at-once", plenty.Times(2)))(t))
	assert.Equal(t, copies[0], h.Must(send("in-parallel", last.Times(1)))(t))

	h.Refused(t, h.ErrorOf(send("at-once", plenty.Times(3))), http.StatusUnprocessableEntity, "idempotency_key_reused")
	h.Refused(t, h.ErrorOf(send("at-once", last.Times(1))), http.StatusUnprocessableEntity, "idempotency_key_reused")
	assert.Len(t, h.Must(customer.Orders(ctx))(t), 2)
	assert.Equal(t, h.Units{Quantity: 50, Held: 2}, plenty.Units())
	assert.Equal(t, h.Units{Quantity: 1, Held: 1}, last.Units())
}

func TestIdempotencyKeysBelongToOneAccount(t *testing.T) {
	w := h.Shared(t)
	bread := w.OpenShop().Sell(h.Bread(5))

	for _, customer := range w.Customers(2) {
		h.Must(customer.With("Idempotency-Key", "1").PlaceOrder(t.Context(), bread.Shop.ID, bread.Times(1)))(t)
	}

	assert.Equal(t, h.Units{Quantity: 5, Held: 2}, bread.Units())
}

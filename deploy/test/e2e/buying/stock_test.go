package buying

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARushSellsOnlyWhatIsThereWhateverBecomesOfRedis(t *testing.T) {
	w := h.Isolated(t)
	shop, crowd := w.OpenShop(), w.Customers(200)
	cache := redis.NewClient(h.Must(redis.ParseURL(w.Info.RedisURL))(t))
	defer cache.Close()

	// Each mishap lasts until its context ends.
	mishaps := []struct {
		name  string
		begin func(context.Context, *sync.WaitGroup)
	}{
		{"healthy", func(context.Context, *sync.WaitGroup) {}},
		{"emptied again and again", func(ctx context.Context, running *sync.WaitGroup) {
			require.NoError(t, cache.FlushAll(ctx).Err())
			running.Go(func() {
				for cache.FlushAll(ctx).Err() == nil {
					time.Sleep(20 * time.Millisecond)
				}
			})
		}},
		{"frozen", func(context.Context, *sync.WaitGroup) { w.Freeze("redis") }},
		{"killed", func(context.Context, *sync.WaitGroup) { w.Kill("redis") }},
	}
	for _, mishap := range mishaps {
		bread := shop.Sell(h.Bread(5))
		ctx, end := context.WithCancel(t.Context())
		var running sync.WaitGroup
		mishap.begin(ctx, &running)

		orders, errs := h.AtOnce(len(crowd), func(i int) (api.Order, error) { return crowd[i].PlaceOrder(ctx, shop.ID, bread.Times(1)) })
		end()
		running.Wait()

		assert.Equal(t, map[string]int{"ok": 5, "sold_out": 195}, h.Tally(errs), "with Redis %s", mishap.name)
		assert.Equal(t, h.Units{Quantity: 5, Held: 5}, bread.Units(), "with Redis %s", mishap.name)
		for i, err := range errs {
			if err == nil { // Or a lucky customer could reach the limit on holds.
				h.Must(crowd[i].CancelOrder(t.Context(), orders[i].ID))(t)
			}
		}
		w.Start("redis")
	}
}

func TestTwoLinesOfOneProductCountTogether(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread, cake := shop.Sell(h.Bread(3)), shop.Sell(h.Bread(3))

	_, err := customer.PlaceOrder(t.Context(), shop.ID, cake.Times(1), bread.Times(2), bread.Times(2))

	h.Refused(t, err, http.StatusConflict, "sold_out")
	assert.Equal(t, h.Units{Quantity: 3}, bread.Units())
	assert.Equal(t, h.Units{Quantity: 3}, cake.Units())
	assert.Empty(t, h.Must(customer.Orders(t.Context()))(t))
}

func TestBasketsInOppositeOrderDoNotDeadlock(t *testing.T) {
	w := h.Shared(t)
	shop, crowd := w.OpenShop(), w.Customers(40)
	bread, cake := shop.Sell(h.Bread(35)), shop.Sell(h.Bread(30))
	baskets := [][]api.Line{{bread.Times(1), cake.Times(1)}, {cake.Times(1), bread.Times(1)}}

	_, errs := h.AtOnce(len(crowd), func(i int) (api.Order, error) { return crowd[i].PlaceOrder(t.Context(), shop.ID, baskets[i%2]...) })

	assert.Equal(t, map[string]int{"ok": 30, "sold_out": 10}, h.Tally(errs))
	assert.Equal(t, h.Units{Quantity: 35, Held: 30}, bread.Units(), "a refused basket holds none of its lines")
	assert.Equal(t, h.Units{Quantity: 30, Held: 30}, cake.Units())
	assert.Empty(t, w.Logged("deadlock"))
}

func TestStockIsAdjustedOnceAndNeverBelowWhatIsTaken(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(3))
	w.Customer().Hold(bread, 2)

	for range 2 {
		assert.Equal(t, 5, h.Must(shop.With("Idempotency-Key", "two-more").AdjustStock(ctx, shop.ID, bread.ID, 2))(t).Quantity)
	}
	h.Refused(t, h.ErrorOf(shop.AdjustStock(ctx, shop.ID, bread.ID, -4)), http.StatusConflict, "")
	h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, -3))(t)

	assert.Equal(t, h.Units{Quantity: 2, Held: 2}, bread.Units())
}

package marketplace

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type orderPage struct {
	api.Page[api.Order]
	HistoryUnavailable bool `json:"history_unavailable"`
}

// cancelledOrders is the cheapest way to orders that have ended.
func cancelledOrders(t *testing.T, customer *h.Customer, item h.Item, count int) []api.Order {
	t.Helper()
	orders := make([]api.Order, count)
	var calls errgroup.Group
	calls.SetLimit(3) // A customer may hold no more.
	for i := range orders {
		calls.Go(func() error {
			held, err := customer.PlaceOrder(t.Context(), item.Shop.ID, item.Times(1))
			if err == nil {
				orders[i], err = customer.CancelOrder(t.Context(), held.ID)
			}
			return err
		})
	}
	require.NoError(t, calls.Wait())
	return orders
}

func TestEachOrderIsListedOnceWhileTheArchiveJobIsKilledAndMovesThem(t *testing.T) {
	const waves, gap = 5, 30 * time.Minute
	perWave := h.Size(20, 100)
	pageSize := perWave / 4
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	var orders []api.Order
	var due []time.Time
	for range waves {
		orders = append(orders, cancelledOrders(t, customer, bread, perWave)...)
		due = append(due, w.Time().Add(week+time.Second))
		w.Pass(gap)
	}
	newestFirst := each(h.Must(customer.Orders(ctx))(t), orderID)
	require.ElementsMatch(t, each(orders, orderID), newestFirst)

	// The first delete hangs until its process is dead, and later ones fail, so the copies stay beside their originals.
	allowDeletes := w.SetTrap(devstack.MainBackend, h.Trap{
		On: "DELETE ON orders", When: "OLD.store_id = '" + shop.ID + "'",
		Do: "IF nextval('sprung') = 1 THEN PERFORM pg_sleep(600); END IF; RAISE EXCEPTION 'held back'",
	})
	w.PassUntil(due[0])
	const hanging = "pg_stat_activity WHERE wait_event = 'PgSleep'"
	w.AwaitCount(devstack.MainBackend, 1, hanging)
	w.Kill("main-backend")
	h.Must(w.SQL(devstack.MainBackend).Exec(ctx, "SELECT pg_terminate_backend(pid) FROM "+hanging))(t)
	require.Equal(t, perWave, countArchived(t, w, orders))
	awaitLiveOrders(t, w, shop, len(orders))
	w.Start("main-backend")
	assert.Equal(t, newestFirst, each(h.Must(customer.Orders(ctx))(t), orderID))
	allowDeletes()

	// A wave moves after every third page, so the reader, going back in time, meets the job coming forward.
	var paged []string
	for number, cursor := 0, ""; number == 0 || cursor != ""; number++ {
		page := h.Must(api.Get[orderPage](ctx, customer.Client, w.Main("/orders?limit=%d&cursor=%s", pageSize, cursor)))(t)
		require.False(t, page.HistoryUnavailable)
		paged, cursor = slices.Concat(paged, each(page.Items, orderID)), page.NextCursor
		if wave := number/3 + 1; number%3 == 2 && wave < waves {
			awaitLiveOrders(t, w, shop, len(orders)-wave*perWave)
			w.PassUntil(due[wave])
		}
	}
	assert.Equal(t, newestFirst, paged)
	awaitLiveOrders(t, w, shop, 0)
	assert.Equal(t, newestFirst, each(h.Must(shop.StoreOrders(ctx, shop.ID))(t), orderID))
}

func TestRefundsOfUnitsAndOfArchivedOrdersAddUpToTheChargeAndNoMore(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, bun, tart := shop.Sell(h.Bread(9)), shop.Sell(breadNamed("Bun")), shop.Sell(breadNamed("Tart"))
	order := customer.PayFor(h.Must(customer.PlaceOrder(ctx, shop.ID, bread.Times(2), bun.Times(1), tart.Times(3)))(t))
	old := collect(t, customer, bread, 2)
	oneUnit, price := api.RefundRequest{Lines: []api.Line{bread.Times(1)}}, order.Lines[0].UnitPrice
	awaitRefunded := func(order api.Order, amount int64, refunds int) {
		t.Helper()
		assert.Equal(t, amount, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)
		assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: order.Total, Refunded: amount, RefundCount: refunds}, w.BooksOf(order))
	}

	keyed := shop.With("Idempotency-Key", unique())
	for range 2 {
		assert.Equal(t, price, h.Must(keyed.RefundUnits(ctx, shop.ID, order.ID, oneUnit))(t).Refund.Amount)
	}
	awaitRefunded(order, price, 1)
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	awaitRefunded(order, order.Total, 2)

	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, shop, 0)
	h.Refused(t, h.ErrorOf(shop.RefundUnits(ctx, shop.ID, order.ID, oneUnit)), http.StatusConflict, "")
	h.Must(shop.RefundUnits(ctx, shop.ID, old.ID, oneUnit))(t)
	awaitRefunded(old, price, 1)

	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, shop, 0)
	_, errs := h.AtOnce(4, func(int) (api.Order, error) { return shop.RefundUnits(ctx, shop.ID, old.ID, oneUnit) })
	assert.Equal(t, map[string]int{"ok": 1, "refund_exceeds_order": 3}, h.Tally(errs))
	awaitRefunded(old, old.Total, 2)
	awaitRefunded(order, order.Total, 2)
}

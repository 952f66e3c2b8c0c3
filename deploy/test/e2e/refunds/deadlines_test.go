package refunds

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// The harness's shops stop selling at 18:00, close at 19:00 and open at 09:00.
const (
	closeAfterPickup = time.Hour
	openAfterPickup  = 15 * time.Hour
)

func awaitNextDay(t *testing.T, shop *h.Shop, before api.Dashboard) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		today := h.Must(shop.Dashboard(t.Context(), shop.ID))(c)
		assert.Greater(c, today.BusinessDate, before.BusinessDate)
		assert.NotEmpty(c, today.Offers)
	})
}

func TestDeadlinesThatPassedWhileBothServicesWereDownAreEachMetOnce(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer := w.Customer()
	strict, lenient := w.OpenShop(), w.OpenShop(func(s *api.Store) { s.NoShowPolicy = "refund" })
	bread := strict.Sell(h.Bread(5))
	unaccepted, kept, forgiven := customer.Buy(bread, 1), customer.Buy(bread, 2), customer.Buy(lenient.Sell(h.Bread(5)), 1)
	h.Must(strict.Accept(ctx, strict.ID, kept.ID))(t)
	h.Must(lenient.Accept(ctx, lenient.ID, forgiven.ID))(t)
	yesterday := h.Must(strict.Dashboard(ctx, strict.ID))(t)

	w.Kill(mainBackend, paymentBackend)
	w.PassUntil(kept.PickupEndsAt.Add(openAfterPickup + time.Minute))
	w.Start(mainBackend, paymentBackend)

	customer.AwaitFullRefund(unaccepted)
	assert.Zero(t, customer.Await(kept, api.NoShow).Refund)
	assert.Equal(t, api.NoShow, customer.AwaitRefund(forgiven, api.RefundCompleted).Status)
	awaitBooks(t, w.World, forgiven, api.Books{Refunded: forgiven.Total, RefundCount: 1})
	awaitNextDay(t, strict, yesterday)
	assert.Equal(t, h.Units{Quantity: 5}, bread.Units())

	// Another start repeats none of it.
	customer.Buy(bread, 1)
	w.Kill(mainBackend)
	w.Start(mainBackend)
	w.AwaitQuiet()
	assert.Equal(t, h.Units{Quantity: 5, Sold: 1}, bread.Units())
	customer.AwaitFullRefund(unaccepted)
}

func TestYesterdaysRefundsNeverAddToTodaysStock(t *testing.T) {
	const daily, buyers = 30, 8
	w, ctx := h.Isolated(t), t.Context()
	shop, customers := w.OpenShop(), w.Customers(buyers)
	bread := shop.Sell(h.Bread(daily))
	var old []api.Order
	for _, customer := range customers {
		old = append(old, customer.Buy(bread, 2))
	}
	yesterday := h.Must(shop.Dashboard(ctx, shop.ID))(t)

	// The day rolls over in the midst of purchases, cancellations and adjustments. Refusals are fine; failures are not.
	tolerate := func(err error) {
		if problem, refused := errors.AsType[*api.Problem](err); !refused || problem.Status >= 500 {
			assert.NoError(t, err)
		}
	}
	var busy sync.WaitGroup
	placed := make([]api.Order, buyers)
	for i, customer := range customers {
		busy.Go(func() {
			var err error
			placed[i], err = customer.PlaceOrder(ctx, shop.ID, bread.Times(1))
			tolerate(err)
			if i%2 == 0 {
				tolerate(h.ErrorOf(shop.CancelAsSeller(ctx, shop.ID, old[i].ID, api.Cancellation{Restock: true})))
			}
			if checkout, err := customer.Checkout(ctx, placed[i].ID); err == nil {
				tolerate(customer.Pay(ctx, api.Attempt{PortOne: checkout.PortOne}))
			}
		})
	}
	busy.Go(func() { tolerate(h.ErrorOf(shop.AdjustStock(ctx, shop.ID, bread.ID, -3))) })
	w.PassUntil(old[0].PickupEndsAt.Add(openAfterPickup))
	busy.Wait()
	awaitNextDay(t, shop, yesterday)
	opened := bread.Units().Quantity
	require.Contains(t, []int{daily, daily - 3}, opened, "the adjustment fell on one day or the other")
	h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, 4))(t)

	want := h.Units{Quantity: opened + 4}
	for i, customer := range customers {
		customer.AwaitFullRefund(old[i])
		if placed[i].PickupEndsAt.After(old[i].PickupEndsAt) {
			customer.Await(placed[i], api.Paid)
			want.Sold++
		}
	}
	w.AwaitQuiet()
	assert.Equal(t, want, bread.Units())
}

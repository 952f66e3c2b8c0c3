package waiting

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAReturnedBagGoesToTheFirstInLineWhomItCanServe(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, buyer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	bought := buyer.Buy(bread, 1)
	waiting := line(t, w, bread, 2, 1, 1)

	h.Must(buyer.CancelOrder(ctx, bought.ID))(t)

	h.Refused(t, h.ErrorOf(buyer.PlaceOrder(ctx, bread.Shop.ID, bread.Times(1))), http.StatusConflict, "sold_out")
	turn := waiting[1].AwaitTurn()
	assert.Equal(t, 3*time.Minute, turn.HoldExpiresAt.Sub(turn.PlacedAt))
	assert.EqualValues(t, 6930, turn.Total)
	notices := h.Must(api.All[mainapi.Notice](ctx, waiting[1].Client, w.Main("/me/notices")))(t)
	assert.Equal(t, []string{"turn_started", turn.ID}, []string{string(notices[0].Kind), notices[0].OrderID})
	assert.Equal(t, []int{1, 0, 2}, []int{positionOf(t, waiting[0]), positionOf(t, waiting[1]), positionOf(t, waiting[2])})
	h.Refused(t, h.ErrorOf(waiting[1].Wait(ctx, bread.ID, 1)), http.StatusConflict, "turn_open")
	waiting[1].PayFor(turn)

	restock(t, bread, 5)
	assert.Equal(t, 2, waiting[0].AwaitTurn().Lines[0].Quantity)
	waiting[2].AwaitTurn()
	await(t, bread, figures{Available: 2, Held: 3})
	buyer.AwaitFullRefund(bought)
}

func TestUnitsThatServeNobodyGoOnSaleUntilThereAreEnough(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread := w.OpenShop().Sell(h.Bread(0))
	greedy := line(t, w, bread, 3)[0]

	restock(t, bread, 2)
	w.Customer().Hold(bread, 1)
	await(t, bread, figures{Available: 1, Held: 1, Waiting: 1})
	h.Refused(t, h.ErrorOf(w.Customer().Wait(ctx, bread.ID, 2)), http.StatusConflict, "not_sold_out")
	h.Must(bread.Shop.SetStock(ctx, bread.Shop.ID, time.Time{}, api.Count{ProductID: bread.ID, Available: 3}))(t)

	greedy.AwaitTurn()
	await(t, bread, figures{Held: 4})
}

func TestWhoeverCannotOrderIsPassedOverAndKeepsTheirPlace(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	product := h.Bread(1)
	product.MaxPerCustomer = new(1)
	bread, sated := w.OpenShop().Sell(product), w.Customer()
	sated.Buy(bread, 1)
	blocked, third, passerBy := w.Customer(), w.Customer(), w.Customer()
	for _, customer := range []*h.Customer{sated, blocked, third} {
		h.Must(customer.Wait(ctx, bread.ID, 1))(t)
	}
	block := w.Ops("/accounts/%s/block", h.Must(blocked.Me(ctx))(t).ID)
	require.Less(t, h.Must(w.Operator.Send(ctx, http.MethodPost, block, map[string]any{"reason": "Abuse"}))(t).Status, 300)

	restock(t, bread, 2)

	third.AwaitTurn()
	await(t, bread, figures{Available: 1, Held: 1, Waiting: 2})
	assert.Equal(t, []int{1, 2}, []int{positionOf(t, sated), positionOf(t, blocked)})
	h.Must(sated.Wait(ctx, bread.ID, 1))(t)
	h.Must(passerBy.CancelOrder(ctx, passerBy.Hold(bread, 1).ID))(t) // Asking again keeps nothing off sale.
	require.Less(t, h.Must(w.Operator.Send(ctx, http.MethodPost, strings.Replace(block, "/block", "/unblock", 1), nil))(t).Status, 300)
	blocked.AwaitTurn()
}

func TestAMissedTurnLeavesTheListAndIsNoUnpaidHolding(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"MAX_UNPAID_HOLD_TIME": "2m"})
	shop := w.OpenShop()
	bread, cake := shop.Sell(h.Bread(0)), shop.Sell(h.Bread(5))
	waiting := line(t, w.World, bread, 1, 1)
	restock(t, bread, 1)
	missed := waiting[0].AwaitTurn()

	w.Pass(3 * time.Minute)

	abandoned := waiting[1].AwaitTurn()
	waiting[0].Await(missed, api.Lapsed)
	assert.Zero(t, positionOf(t, waiting[0]))
	h.Refused(t, h.ErrorOf(waiting[0].Checkout(ctx, missed.ID)), http.StatusConflict, "sold_out")
	waiting[0].Buy(cake, 1)
	waiting[1].OpenWindow(abandoned)
	w.Pass(11 * time.Minute)
	h.Refused(t, h.ErrorOf(waiting[1].PlaceOrder(ctx, shop.ID, cake.Times(1))), http.StatusConflict, "too_many_holds")
}

func TestALatePaymentDoesNotTakeItsUnitsBackFromTheList(t *testing.T) {
	w := h.Isolated(t)
	w.Reconfigure(devstack.Settings{"JOB_INTERVAL": "1h"}) // The payment itself finds that the hold has run out.
	bread, late := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := late.Hold(bread, 1)
	window := late.OpenWindow(order)
	next := line(t, w.World, bread, 1)[0]
	require.NoError(t, w.Advance(t.Context(), 11*time.Minute))

	late.Attempt(api.Attempt{PortOne: window})

	late.Await(order, api.Cancelled)
	w.Reconfigure(devstack.Settings{"JOB_INTERVAL": "100ms"})
	next.AwaitTurn()
	late.AwaitFullRefund(order)
}

func TestBotsGetNothingAheadOfTheListOnAnyReplicaWithOrWithoutRedis(t *testing.T) {
	w, ctx := h.Replicated(t, 2), t.Context()
	shop, bots := w.OpenShop(), w.Customers(6)
	rush := func() {
		bread := shop.Sell(h.Bread(0))
		waiting := line(t, w.World, bread, 1, 1, 1, 1, 1, 1)
		_, errs := h.AtOnce(5+len(bots), func(i int) (any, error) {
			if i < 5 {
				return shop.AdjustStock(ctx, shop.ID, bread.ID, 1)
			}
			for range 15 {
				if order, err := bots[i-5].PlaceOrder(ctx, shop.ID, bread.Times(1)); err == nil {
					return order, errors.New("a bot has got a unit")
				}
			}
			return i, nil
		})
		require.NoError(t, errors.Join(errs...))
		await(t, bread, figures{Held: 5, Waiting: 1})
		for i, customer := range waiting {
			assert.Len(t, customer.Turns(t), min(1, 5-i), "number %d in line", i+1)
		}
	}

	rush()
	w.Stop("redis")
	rush()
	w.Start("redis")
}

func TestFollowersHearOfTheUnitsThatTheListLeaves(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, follower := w.OpenShop().Sell(h.Bread(0)), w.Customer()
	require.NoError(t, follower.Do(ctx, http.MethodPut, w.Main("/me/favourites/%s", bread.Shop.ID), nil, http.StatusNoContent))
	line(t, w, bread, 2, 2)

	restock(t, bread, 3)

	await(t, bread, figures{Available: 1, Held: 2, Waiting: 1})
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, []struct{ Kind string }{{"back_in_stock"}}, h.Must(api.All[struct{ Kind string }](ctx, follower.Client, w.Main("/me/notices")))(c))
	})
}

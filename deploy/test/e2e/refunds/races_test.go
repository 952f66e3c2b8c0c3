package refunds

import (
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestCancellingClosingAndCollectingAtOnceEndInOneMealOrOneRefund(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	for round := range 8 {
		s := sell(w, 2)
		rivals := []func() error{
			func() error { return h.ErrorOf(s.shop.Redeem(ctx, s.shop.ID, s.order.PickupCode)) },
			func() error { return h.ErrorOf(s.customer.CancelOrder(ctx, s.order.ID)) },
			func() error {
				return h.ErrorOf(s.shop.CancelAsSeller(ctx, s.shop.ID, s.order.ID, api.Cancellation{Restock: true}))
			},
			func() error { return s.shop.CloseStore(ctx, s.shop.ID, "") },
		}

		var collected bool
		_, errs := h.AtOnce(len(rivals), func(i int) (struct{}, error) {
			rival := (i + round) % len(rivals)
			err := rivals[rival]()
			if rival == 0 {
				collected = err == nil
			}
			return struct{}{}, err
		})

		for _, err := range errs {
			if problem, refused := errors.AsType[*api.Problem](err); refused {
				assert.Contains(t, []int{http.StatusConflict, http.StatusNotFound}, problem.Status, err)
			} else {
				require.NoError(t, err)
			}
		}
		if collected {
			order := s.customer.Reload(s.order)
			assert.Equal(t, api.Completed, order.Status)
			assert.Zero(t, order.Refund)
			assert.Equal(t, h.Units{Quantity: 5, Sold: 2}, s.bread.Units())
		} else {
			s.customer.AwaitFullRefund(s.order)
			assert.Equal(t, h.Units{Quantity: 5}, s.bread.Units())
		}
	}
}

func TestTwoReplicasRefundEachOrderOnceWhileOneIsFrozenAndOneKilled(t *testing.T) {
	count := h.Size(30, 100)
	w := h.Replicated(t, 2)
	shop := sellMany(t, w.World, count)
	shop.Inject(api.Faults{RefundLatencyMS: 2000, LoseRefundReplies: 20, ExpireIdempotencyKeys: true})
	require.NoError(t, shop.CloseStore(t.Context(), shop.ID, "Power cut"))
	// One of the refunds has been written down to be sent, and has no result yet.
	w.AwaitSQL(devstack.PaymentBackend, "SELECT EXISTS (SELECT FROM payments WHERE store_id = $1 AND instruction_amount > 0)", shop.ID)

	w.Freeze(paymentBackend + "-1")
	w.Kill(mainBackend + "-2")

	awaitAllRefunded(t, w.World, shop, count)
	w.Start(paymentBackend+"-1", mainBackend+"-2")
	w.AssertNoDeadLetter()
	awaitAllRefunded(t, w.World, shop, count)
}

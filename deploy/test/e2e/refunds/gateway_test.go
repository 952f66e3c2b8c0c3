package refunds

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestMoneyMovesOnceWhenTheReplyIsLostTheServiceKilledAndTheKeyExpired(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 3)
	unit := s.order.Total / 3
	s.shop.Inject(api.Faults{LoseRefundReplies: 1, ExpireIdempotencyKeys: true})
	// The service cannot record the result before it is killed, however quickly it finds out.
	removeTrap := w.SetTrap(devstack.PaymentBackend, h.Trap{On: "UPDATE ON payments", When: "NEW.refunded > OLD.refunded", Do: "RAISE 'not yet'"})

	// Only a part, so that the gateway would have enough left to pay it twice.
	h.Must(s.shop.RefundUnits(t.Context(), s.shop.ID, s.order.ID, api.RefundRequest{Lines: []api.Line{s.bread.Times(1)}}))(t)
	awaitBooks(t, w.World, s.order, api.Books{Refunded: unit, RefundCount: 1})
	w.Kill(paymentBackend)
	removeTrap()
	assert.Equal(t, api.RefundPending, s.customer.Reload(s.order).Refund.Status)
	w.Start(paymentBackend)

	assert.Equal(t, api.Refund{Status: api.RefundCompleted, Amount: unit, Refunded: unit}, s.customer.AwaitRefund(s.order, api.RefundCompleted).Refund)
	awaitBooks(t, w.World, s.order, api.Books{Refunded: unit, RefundCount: 1})
}

func TestARevokedSecretStopsOnlyItsShopAndItsRefundsCompleteOnceItIsReplaced(t *testing.T) {
	const count = 10 // Twice as many refusals as would open the breaker.
	w, ctx := h.Isolated(t), t.Context()
	shop, other := sellMany(t, w.World, count), sell(w.World, 1)
	customer := w.Customer()
	held := customer.Hold(shop.Sell(h.Bread(1)), 1)
	require.NoError(t, w.RevokeSecret(ctx, shop.Merchant))

	h.Refused(t, h.ErrorOf(customer.Checkout(ctx, held.ID)), http.StatusConflict, "store_payment_unavailable")
	assert.Equal(t, api.Lapsed, customer.Reload(held).Status)
	h.Refused(t, shop.SetPaymentInfo(ctx, shop.ID, shop.Merchant), http.StatusUnprocessableEntity, "portone_rejected_credentials")
	orders := h.Must(shop.StoreOrders(ctx, shop.ID, api.Paid))(t)
	for _, order := range orders {
		h.Must(shop.CancelAsSeller(ctx, shop.ID, order.ID, api.Cancellation{}))(t)
	}
	for _, order := range orders {
		assert.Equal(t, "credentials_rejected", listed(t, w.World, w.MainURL, api.RefundFailed, order).ErrorKind)
	}
	other.cancel(t)
	other.customer.AwaitFullRefund(other.order)
	assert.Empty(t, w.Logged(`"breaker":"portone"`), "the breaker has not moved")

	shop.Merchant = h.Must(w.ReissueSecret(ctx, shop.Merchant))(t)
	require.NoError(t, shop.SetPaymentInfo(ctx, shop.ID, shop.Merchant))

	awaitAllRefunded(t, w.World, shop, count)
	customer.PayFor(held)
	for _, order := range orders {
		assert.Len(t, w.Critical(order.PaymentID), 1)
	}
}

func TestARequestedRefundIsPendingUntilItSucceeds(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	s := sell(w, 3)
	unit := s.order.Total / 3
	s.shop.Inject(api.Faults{DeferRefunds: 1})
	refundOne := func() {
		h.Must(s.shop.RefundUnits(ctx, s.shop.ID, s.order.ID, api.RefundRequest{Lines: []api.Line{s.bread.Times(1)}}))(t)
	}

	refundOne()
	awaitBooks(t, w, s.order, api.Books{RefundsRequested: 1})
	refundOne() // Sent now, it would be for both units, on top of the one that is under way.
	h.Eventually(t, func(c *assert.CollectT) {
		assert.True(c, slices.ContainsFunc(h.Must(w.Operator.Refunds(ctx, w.PaymentURL, api.RefundPending))(c), func(r api.OwedRefund) bool {
			return r.PaymentID == s.order.PaymentID && r.Amount == 2*unit && r.Owed == 2*unit && r.ErrorKind == ""
		}))
	})
	time.Sleep(time.Second) // Time for the next turns to do harm.
	assert.Equal(t, api.Refund{Status: api.RefundPending, Amount: 2 * unit}, s.customer.Reload(s.order).Refund)
	h.Must(w.ResolveRefund(ctx, s.order.PaymentID, "succeeded", api.WithoutWebhook))(t)

	s.customer.AwaitRefund(s.order, api.RefundCompleted)
	awaitBooks(t, w, s.order, api.Books{Refunded: 2 * unit, RefundCount: 2})
}

func TestARequestedRefundThatKeepsFailingIsRetriedAndAtLastFails(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := sell(w.World, 1)
	s.shop.Inject(api.Faults{DeferRefunds: 3})
	s.cancel(t)

	for failed := range 3 {
		awaitBooks(t, w.World, s.order, api.Books{RefundsRequested: 1, RefundsFailed: failed})
		assert.Equal(t, api.RefundPending, s.customer.Reload(s.order).Refund.Status)
		h.Must(w.ResolveRefund(ctx, s.order.PaymentID, "failed", api.WithoutWebhook))(t)
	}

	assert.Equal(t, "provider_refused", listed(t, w.World, w.MainURL, api.RefundFailed, s.order).ErrorKind)
	awaitBooks(t, w.World, s.order, api.Books{RefundsFailed: 3})
	h.Must(w.Operator.RetryRefund(ctx, w.MainURL, s.order.PaymentID))(t)
	s.customer.AwaitFullRefund(s.order)
	assert.Len(t, w.Critical(s.order.PaymentID), 1)
}

func TestAProviderThatFailsTwiceCallsForNobody(t *testing.T) {
	s := sell(h.Shared(t), 1)
	s.shop.Inject(api.Faults{ProviderErrors: 1, FailRefunds: 1})

	s.cancel(t)

	s.customer.AwaitFullRefund(s.order)
}

func TestTheBreakersBetweenTheServicesOpenAndCloseEachOnItsOwn(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	draft := h.Must(shop.CreateStore(ctx, w.StoreDetails()))(t)
	require.NoError(t, shop.SetPaymentInfo(ctx, draft.ID, shop.Merchant))

	for _, c := range []struct {
		breaker, at, callee string
		call                func() error
	}{
		{"main-backend:order", w.PaymentURL, mainBackend, func() error { return h.ErrorOf(customer.Checkout(ctx, order.ID)) }},
		{"main-backend:seller", w.PaymentURL, mainBackend, func() error { return shop.SetPaymentInfo(ctx, shop.ID, shop.Merchant) }},
		{"payment-backend", w.MainURL, paymentBackend, func() error { return h.ErrorOf(shop.Publish(ctx, draft.ID)) }},
	} {
		w.Stop(c.callee)
		h.Eventually(t, func(collect *assert.CollectT) {
			h.Refused(t, c.call(), http.StatusServiceUnavailable, "dependency_unavailable")
			for _, breaker := range h.Must(w.Health(ctx, c.at))(collect).Breakers {
				assert.Equal(collect, breaker.Name == c.breaker, breaker.State == "OPEN", breaker.Name)
			}
		})
		w.Start(c.callee)
		h.Eventually(t, func(collect *assert.CollectT) { assert.NoError(collect, c.call()) })
		awaitBreaker(t, w.World, c.at, c.breaker, "CLOSED")
	}
}

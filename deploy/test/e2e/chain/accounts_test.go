package chain

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// sharing returns published stores of one owner, on one PortOne account.
func sharing(t *testing.T, w *h.World, count int) (shops []*h.Shop, webhookURL string) {
	t.Helper()
	first := w.OpenShop()
	shops, ids := []*h.Shop{first}, []string{first.ID}
	for range count - 1 {
		branch := first.Adopt(h.Must(first.CreateStore(t.Context(), w.StoreDetails()))(t).ID)
		shops, ids = append(shops, branch), append(ids, branch.ID)
	}
	saved := h.Must(first.SharePaymentInfo(t.Context(), first.Merchant, ids...))(t)
	for _, branch := range shops[1:] {
		branch.Remember(first.Merchant)
		h.Must(first.Publish(t.Context(), branch.ID))(t)
	}
	return shops, saved.WebhookURL
}

func TestPaymentInfoIsSavedForAllStoresOrNone(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, rival := w.OpenShop(), w.OpenShop()
	draft, account := h.Must(shop.CreateStore(ctx, w.StoreDetails()))(t).ID, h.Must(w.NewMerchant(ctx))(t)
	wrong := account
	wrong.APISecret = rival.Merchant.APISecret

	h.Refused(t, h.ErrorOf(shop.SharePaymentInfo(ctx, account, draft, rival.ID)), http.StatusNotFound, "not_found")
	h.Refused(t, h.ErrorOf(shop.SharePaymentInfo(ctx, wrong, draft, shop.ID)), http.StatusUnprocessableEntity, "portone_rejected_credentials")
	h.Refused(t, h.ErrorOf(shop.Hire("manager").SharePaymentInfo(ctx, account, shop.ID)), http.StatusForbidden, "wrong_role")

	h.Refused(t, h.ErrorOf(shop.PaymentInfo(ctx, draft)), http.StatusNotFound, "not_found")
	assert.Equal(t, shop.Merchant.PortoneStoreID, h.Must(shop.PaymentInfo(ctx, shop.ID))(t).PortoneStoreID)
}

func TestOneWebhookAddressServesEveryBranch(t *testing.T) {
	w := h.Isolated(t)
	w.Reconfigure(devstack.Settings{"CART_POLL_INTERVAL": "1h", "RECONCILE_INTERVAL": "1h"})
	shops, webhookURL := sharing(t, w.World, 3)
	for _, shop := range shops {
		customer := w.Customer()
		order := customer.Hold(shop.Sell(h.Bread(1)), 1)
		window := customer.OpenWindow(order)
		assert.Equal(t, []string{webhookURL}, window.NoticeURLs)
		assert.Equal(t, webhookURL, h.Must(shop.PaymentInfo(t.Context(), shop.ID))(t).WebhookURL)

		customer.Attempt(api.Attempt{PortOne: window})

		customer.Await(order, api.Paid)
	}
}

func TestALostWebhookAtAnyBranchIsMadeUpFor(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shops, _ := sharing(t, w.World, 3)
	customer := w.Customer()
	var orders []api.Order
	for _, shop := range shops {
		order := customer.Buy(shop.Sell(h.Bread(1)), 1)
		h.Must(w.RefundInConsole(ctx, order.PaymentID, 1000, false))(t)
		orders = append(orders, order)
	}

	w.Pass(6 * time.Minute)

	for _, order := range orders {
		assert.EqualValues(t, 1000, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)
	}
}

func TestANewSecretForOneBranchWorksForAll(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Critical("refund failed")
	shops, _ := sharing(t, w.World, 3)
	shared, customer := shops[0].Merchant, w.Customer()
	bread := shops[1].Sell(h.Bread(5))
	stayed, moved := customer.Buy(bread, 1), customer.Buy(shops[2].Sell(h.Bread(1)), 1)
	own := h.Must(w.NewMerchant(ctx))(t)
	shops[2].UseMerchant(own)
	rejected := func(want ...bool) {
		h.Eventually(t, func(c *assert.CollectT) {
			for i, store := range h.Must(api.All[api.Store](ctx, shops[0].Client, w.Main("/seller/stores")))(c) {
				assert.Equal(c, want[i], store.SecretRejected, "store %d", i)
			}
		})
	}

	require.NoError(t, w.RevokeSecret(ctx, shared))
	for _, order := range []api.Order{stayed, moved} {
		h.Must(customer.CancelOrder(ctx, order.ID))(t)
		customer.AwaitRefund(order, api.RefundFailed)
	}
	rejected(true, true, false)
	renewed := h.Must(w.ReissueSecret(ctx, shared))(t)
	shops[0].UseMerchant(renewed)
	shops[1].Remember(renewed)

	rejected(false, false, false)
	customer.AwaitFullRefund(stayed)
	customer.AwaitFullRefund(moved)
	customer.Buy(bread, 1)
	assert.Equal(t, own.PortoneStoreID, h.Must(shops[2].PaymentInfo(ctx, shops[2].ID))(t).PortoneStoreID)
}

func TestAPayoutAccountIsSavedForEachStoreThatCanHaveOne(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.OpenMarketplace()
	shop, registered := w.OpenShopOnMarketplace(), w.StoreDetails()
	registered.Registration = api.SampleRegistration
	ready, unregistered := h.Must(shop.CreateStore(ctx, registered))(t).ID, h.Must(shop.CreateStore(ctx, w.StoreDetails()))(t).ID
	results := func(account api.BankAccount) (lines []string) {
		for _, saved := range h.Must(shop.SharePayoutAccount(ctx, account, unregistered, ready, shop.ID))(t) {
			lines = append(lines, strings.TrimSpace(saved.Refusal.Code+saved.Account.Number+" "+saved.Account.PendingChange.Number))
		}
		return lines
	}
	other := api.SampleBankAccount
	other.Number = "110999990000"

	assert.Equal(t, []string{"********6789", "********6789", "registration_missing"}, results(api.SampleBankAccount))
	h.Must(shop.Publish(ctx, ready))(t)
	assert.Equal(t, []string{"********6789 ********0000", "********6789 ********0000", "registration_missing"}, results(other))
	assert.Equal(t, []string{"********6789", "********6789", "registration_missing"}, results(api.SampleBankAccount), "the change is cancelled")
}

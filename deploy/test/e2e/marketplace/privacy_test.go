package marketplace

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type contact struct{ Email, Phone string }

// personalOrder is what an order tells of its customer.
type personalOrder struct {
	Customer *profile
	Contact  *contact
}

func asOperator(t *testing.T, w *h.IsolatedWorld, order api.Order) personalOrder {
	t.Helper()
	return h.Must(api.Get[personalOrder](t.Context(), w.Operator, w.MainURL+"/api/ops/orders/"+order.ID))(t)
}

// failRefund has PortOne refuse the refund of one unit.
func failRefund(t *testing.T, w *h.IsolatedWorld, customer *h.Customer, item h.Item, order api.Order) {
	t.Helper()
	item.Shop.Inject(api.Faults{RefuseRefunds: 1})
	h.Must(item.Shop.RefundUnits(t.Context(), item.Shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{item.Times(1)}}))(t)
	customer.AwaitRefund(order, api.RefundFailed)
	w.Critical(order.PaymentID)
}

func TestASellerSeesAProfileFromPaymentUntilADayAfterTheOrderEnds(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer, mine := w.OpenShop(), w.Customer(), profile{Nickname: unique(), Phone: "010-7345-9185"}
	bread, orders := shop.Sell(h.Bread(9)), w.Main("/seller/stores/%s/orders", shop.ID)
	put(t, customer.Client, "/me/profile", mine, http.StatusOK)
	shows := func(method, address string, body any) bool {
		answer := h.Must(shop.With("Idempotency-Key", "once").Send(ctx, method, address, body))(t)
		require.NoError(t, answer.Err(http.StatusOK))
		return len(dumps{"": string(answer.Body)}.holding(mine.Nickname)) > 0
	}

	unpaid, order := customer.Hold(bread, 1), customer.Hold(bread, 3)
	h.Must(customer.CancelOrder(ctx, unpaid.ID))(t)
	assert.False(t, shows(http.MethodGet, orders, nil))
	assert.False(t, shows(http.MethodGet, orders+"/"+order.ID, nil))
	assert.NotNil(t, asOperator(t, w, unpaid).Customer)

	order = customer.PayFor(order)
	assert.True(t, shows(http.MethodGet, w.Main("/seller/stores/%s/dashboard", shop.ID), nil))
	assert.True(t, shows(http.MethodPost, orders+"/"+order.ID+"/accept", nil))
	assert.False(t, shows(http.MethodGet, orders+"/"+unpaid.ID, nil), "another order opens nothing")
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	everywhere := func() []bool {
		return []bool{
			shows(http.MethodGet, orders, nil), shows(http.MethodGet, orders+"/"+order.ID, nil),
			shows(http.MethodPost, orders+"/"+order.ID+"/refund", api.RefundRequest{Lines: []api.Line{bread.Times(1)}}),
		}
	}
	w.Pass(day - 5*time.Minute)
	assert.Equal(t, []bool{true, true, true}, everywhere())
	w.Pass(5 * time.Minute)
	assert.Equal(t, []bool{false, false, false}, everywhere())
	assert.NotNil(t, asOperator(t, w, order).Customer)
}

func TestAnErasedCustomerCanBeReachedUntilNothingIsOwed(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer, bread, note := w.Customer(), w.OpenShop().Sell(h.Bread(5)), unique()
	person := me(t, customer.Client)
	reach := contact{Email: person.Email, Phone: "010-7345-9184"}
	put(t, customer.Client, "/me/profile", profile{Nickname: note, Phone: reach.Phone}, http.StatusOK)
	order := collect(t, customer, bread, 2)
	require.Nil(t, asOperator(t, w, order).Contact)
	failRefund(t, w, customer, bread, order)

	h.Must(withdraw(t, customer.Client))(t)
	require.Equal(t, personalOrder{Contact: &reach}, asOperator(t, w, order))
	w.Pass(week + time.Minute)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", person.ID)
	w.AwaitCount(devstack.MainBackend, 0, "erasures_to_pass_on")
	assert.Equal(t, personalOrder{Contact: &reach}, asOperator(t, w, order))

	h.Must(w.Operator.SettleRefund(ctx, w.MainURL, order.PaymentID, api.Settlement{Note: note}))(t)
	h.Must(api.Post[api.Order](ctx, w.Operator, w.MainURL+"/api/ops/orders/"+order.ID+"/refund", api.RefundRequest{Reason: note}))(t)
	h.Eventually(t, func(c *assert.CollectT) { assert.Nil(c, asOperator(t, w, order).Contact) })
	w.Pass(time.Hour)
	awaitErased(t, w, note, reach.Email, reach.Phone, "01073459184")
	assert.Zero(t, asOperator(t, w, order))
}

func awaitErased(t *testing.T, w *h.IsolatedWorld, texts ...string) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		after := dumpEverything(t.Context(), c, w)
		for _, text := range texts {
			assert.Empty(c, after.holding(text), text)
		}
	})
}

func TestASuspendedStoreKeepsItsIdentityAndItsSellerUntilThatIsLifted(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	name, reason := unique(), unique()
	shop, bystander := w.OpenShop(func(store *api.Store) { store.Name = name }), w.Customer()
	seller, ops, details := me(t, shop.Client), w.MainURL+"/api/ops/stores/"+shop.ID, w.StoreDetails()
	h.Must(api.Post[api.Store](ctx, w.Operator, ops+"/suspend", map[string]string{"reason": reason}))(t)

	h.Refused(t, shop.Do(ctx, http.MethodPut, w.Main("/seller/stores/%s", shop.ID), details, http.StatusOK), http.StatusConflict, "store_suspended")
	details.Name, details.AutoAccept = name, true
	put(t, shop.Client, "/seller/stores/"+shop.ID, details, http.StatusOK)

	h.Must(withdraw(t, shop.Client))(t)
	w.Forget(shop)
	later := h.Must(withdraw(t, bystander.Client))(t)
	w.Pass(week + time.Minute)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", later.ID)
	shop.SignInAgain()
	require.Equal(t, seller.ID, me(t, shop.Client).ID, "signing in does not shed the account")
	h.Must(withdraw(t, shop.Client))(t)
	w.Pass(week + time.Minute)
	kept := dumpEverything(ctx, t, w)
	for _, text := range []string{name, seller.Email, reason, shop.Merchant.ChannelKey} {
		assert.NotEmpty(t, kept.holding(text), text)
	}

	h.Must(api.Post[api.Store](ctx, w.Operator, ops+"/unsuspend", nil))(t)
	awaitErased(t, w, name, seller.Email, reason, shop.Merchant.ChannelKey)
}

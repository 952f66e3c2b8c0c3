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

func TestAWithdrawnSellersSecretsOutlastTheRefundsThatNeedThem(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, seller := shop.Sell(h.Bread(5)), me(t, shop.Client)
	orders := []api.Order{customer.Buy(bread, 1), customer.Buy(bread, 2)}
	const secrets = "merchant_accounts WHERE store_id = $1 AND length(sealed_secrets) > 0"

	w.Inject(api.Faults{Down: true})
	h.Must(withdraw(t, shop.Client))(t)
	w.Forget(shop)
	for _, order := range orders {
		customer.AwaitRefund(order, api.RefundPending)
	}
	w.Pass(week + time.Minute)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND subject IS NULL", seller.ID)
	w.AwaitQuiet()
	w.AwaitCount(devstack.PaymentBackend, 1, secrets, shop.ID)
	assert.Zero(t, w.BooksOf(orders[0]).Refunded)

	w.Inject(api.Faults{})
	for _, order := range orders {
		customer.AwaitFullRefund(order)
	}
	w.Pass(23 * day)
	w.AwaitCount(devstack.PaymentBackend, 0, secrets, shop.ID)
	h.Refused(t, h.ErrorOf(w.Store(ctx, shop.ID)), http.StatusNotFound, "not_found")
}

func TestErasureLeavesNothingOfAPersonInAnyStoreOfData(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	const phone, storePhone = "010-7345-9182", "02-7345-9183"
	nickname, nextEmail, street := unique(), unique()+"@example.com", unique()
	customer, staying := w.Customer(), w.OpenShop()
	leaving := w.OpenShop(func(store *api.Store) { store.Phone, store.Address.Street = storePhone, street })
	email, sellerEmail := me(t, customer.Client).Email, me(t, leaving.Client).Email
	image := h.Must(upload(t, leaving, phonePhoto(t)))(t)
	bread := staying.Sell(h.Bread(5))
	collect(t, customer, leaving.Sell(h.Bread(5)), 1)

	put(t, customer.Client, "/me/profile", profile{Nickname: nickname, Phone: phone}, http.StatusOK)
	put(t, customer.Client, "/me/favourites/"+staying.ID, nil, http.StatusNoContent)
	note := api.RefundRequest{Reason: nickname + " " + phone + " " + email}
	h.Must(api.Post[api.Order](ctx, customer.Client, w.Main("/orders/%s/cancel", customer.Hold(bread, 1).ID), note))(t)
	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, staying, 0)
	awaitOffers(t, staying)
	recent := collect(t, customer, bread, 2)
	put(t, customer.Client, "/me/email", map[string]string{"email": nextEmail}, http.StatusAccepted)
	search(t, customer.Client, "q="+nickname)

	before := dumpEverything(ctx, t, w)
	require.Subset(t, before.holding(nickname), []string{"main", "mongodb", "redis"})
	require.Subset(t, before.holding(phone), []string{"main", "mongodb"})
	require.Subset(t, before.holding(email), []string{"main", "mongodb"})
	require.Subset(t, before.holding(street), []string{"main", "mongodb"})
	require.Contains(t, before.holding(image.ID), "s3")
	require.Contains(t, before.holding(leaving.Merchant.ChannelKey), "payment")
	for _, text := range []string{nextEmail, sellerEmail, storePhone} {
		require.Contains(t, before.holding(text), "main", text)
	}

	h.Must(withdraw(t, customer.Client))(t)
	h.Must(withdraw(t, leaving.Client))(t)
	w.Forget(leaving)
	// A refund in the last hour leaves its note in the answer that is kept, as a bytea, for its idempotency key.
	w.Pass(week - time.Hour)
	keyed := staying.With("Idempotency-Key", unique())
	note.Lines = []api.Line{bread.Times(1)}
	refund := h.Must(keyed.RefundUnits(ctx, staying.ID, recent.ID, note))(t)
	require.Contains(t, dumpEverything(ctx, t, w).holding(`"note":"`+nickname), "main")
	w.Pass(2 * time.Hour)

	awaitErased(t, w, nickname, phone, "01073459182", email, nextEmail, sellerEmail, storePhone, "0273459183", street)
	h.Eventually(t, func(c *assert.CollectT) { assert.NotContains(c, dumpEverything(ctx, c, w).holding(image.ID), "s3") })
	for i := range refund.Timeline {
		refund.Timeline[i].Note = ""
	}
	assert.Equal(t, refund, h.Must(keyed.RefundUnits(ctx, staying.ID, recent.ID, note))(t), "a retry still refunds nothing more")
	kept := h.Must(staying.StoreOrders(ctx, staying.ID))(t)
	require.Len(t, kept, 2)
	assert.Equal(t, []int64{recent.Total, recent.Total / 2}, []int64{kept[0].Total, kept[0].Refund.Amount}, "amounts stay")

	w.Pass(16 * day)
	awaitErased(t, w, leaving.Merchant.ChannelKey)
}

func TestErasureEndsTheLinkAtEachProviderUnlessTheOtherRoleNeedsIt(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	linked := func(t require.TestingT, person api.Person) bool {
		return h.Must(api.Get[struct{ Linked bool }](ctx, w.Client, w.Sandbox("/logins/%s?name=%s", person.Provider, person.Name)))(t).Linked
	}
	alsoSelling := api.Person{Role: api.Seller, Name: unique(), Provider: "kakao"}
	h.Must(w.SignIn(ctx, alsoSelling))(t)
	alsoSelling.Role = api.Customer
	people := []api.Person{alsoSelling}
	for _, provider := range []string{"google", "kakao", "naver", "apple"} {
		people = append(people, api.Person{Role: api.Customer, Name: unique(), Provider: provider})
	}
	var ids []string
	for _, person := range people {
		ids = append(ids, h.Must(withdraw(t, w.CustomerAs(person).Client))(t).ID)
		assert.True(t, linked(t, person), person.Provider)
	}

	w.Pass(week + time.Minute)

	w.AwaitCount(devstack.MainBackend, len(ids), "accounts WHERE id = ANY ($1) AND erased_at IS NOT NULL", ids)
	w.AwaitCount(devstack.MainBackend, 0, "provider_unlinks")
	assert.Equal(t, []bool{true, false, false, false, false}, each(people, func(person api.Person) bool { return linked(t, person) }))
	assert.NotContains(t, ids, me(t, w.CustomerAs(people[1]).Client).ID, "signing in now makes a new account")
}

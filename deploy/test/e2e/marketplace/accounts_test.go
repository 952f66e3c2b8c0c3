package marketplace

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheSellerSeesTheProfileOnAnOrderUntilTheCustomerWithdraws(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	put(t, customer.Client, "/me/profile", profile{Nickname: " 빵순이 ", Phone: "010 1234 5678", Allergens: []string{"peanut"}}, http.StatusOK)
	put(t, customer.Client, "/me/profile", profile{Allergens: []string{"gravel"}}, http.StatusUnprocessableEntity)
	address := w.Main("/seller/stores/%s/orders/%s", shop.ID, collect(t, customer, shop.Sell(h.Bread(1)), 1).ID)
	shown := func() *profile {
		return h.Must(api.Get[struct{ Customer *profile }](t.Context(), shop.Client, address))(t).Customer
	}

	assert.Equal(t, &profile{Nickname: "빵순이", Phone: "010-1234-5678", Allergens: []string{"peanut"}}, shown())
	h.Must(withdraw(t, customer.Client))(t)
	assert.Nil(t, shown())
}

func TestMailGoesToANewAddressOnlyOnceItsLinkIsFollowed(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	customer, bread, next := w.Customer(), w.OpenShop().Sell(h.Bread(2)), unique()+"@example.com"
	first := me(t, customer.Client)

	put(t, customer.Client, "/me/email", map[string]string{"email": next}, http.StatusAccepted)
	link := regexp.MustCompile(`http://\S+`).FindString(awaitMails(t, w, next, 1)[0].Text)
	require.Contains(t, link, w.Main("/email-confirmation?token="))
	assert.Equal(t, next, me(t, customer.Client).PendingEmail)
	customer.Buy(bread, 1)
	awaitMails(t, w, first.Email, 1)

	require.NoError(t, w.Do(ctx, http.MethodGet, link, nil, http.StatusOK))
	assert.Equal(t, account{ID: first.ID, Email: next, EmailVerified: true}, me(t, customer.Client))
	customer.Buy(bread, 1)
	awaitMails(t, w, next, 2)
	awaitMails(t, w, first.Email, 1)
}

func TestNoticesAndMailAreInTheAccountsLanguage(t *testing.T) {
	w := h.Shared(t)
	bread := w.OpenShop().Sell(h.Bread(2))
	for language, title := range map[string]string{"ko": "결제 완료: Mangwon Bakery", "en": "Payment received: Mangwon Bakery"} {
		customer := w.Customer()
		put(t, customer.Client, "/me/language", map[string]string{"language": language}, http.StatusOK)

		customer.Buy(bread, 1)

		assert.Equal(t, title, awaitNotices(t, customer.Client, "order_paid", 1)[0].Title)
		sent := awaitMails(t, w, me(t, customer.Client).Email, 1)[0]
		assert.Equal(t, title, subject(sent))
		assert.Contains(t, sent.Text, "6,930")
	}
}

func TestAWithdrawalWaitsForOpenOrdersAndCanBeTakenBack(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	person, shop := h.Stranger(api.Customer), w.OpenShop()
	customer := w.CustomerAs(person)
	before, order := me(t, customer.Client), customer.Buy(shop.Sell(h.Bread(1)), 1)

	h.Refused(t, h.ErrorOf(withdraw(t, customer.Client)), http.StatusConflict, "orders_open")
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)

	assert.WithinDuration(t, w.Time().Add(week), h.Must(withdraw(t, customer.Client))(t).EraseAt, time.Minute)
	h.Refused(t, h.ErrorOf(customer.Orders(ctx)), http.StatusUnauthorized, "account_withdrawn")
	require.NoError(t, customer.Do(ctx, http.MethodDelete, w.Main("/me/withdrawal"), nil, http.StatusOK))
	assert.Equal(t, before, me(t, customer.Client))

	h.Must(withdraw(t, customer.Client))(t)
	gone := h.Must(withdraw(t, w.Customer().Client))(t)
	w.Pass(week - time.Hour)
	customer = w.CustomerAs(person)
	w.Pass(2 * time.Hour)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", gone.ID)
	assert.Equal(t, before, me(t, customer.Client))
	assert.Equal(t, api.Completed, customer.Reload(order).Status)
}

func TestMailFollowsTheProvidersAddressUntilOneIsChosenHere(t *testing.T) {
	w, person := h.Shared(t), h.Stranger(api.Customer)
	signInWith := func(address string) api.Client {
		person.Email = &address
		return w.CustomerAs(person).Client
	}
	moved, chosen := unique()+"@example.com", unique()+"@example.com"
	signInWith(unique() + "@example.com")
	customer := signInWith(moved)
	assert.Equal(t, moved, me(t, customer).Email)

	put(t, customer, "/me/email", map[string]string{"email": chosen}, http.StatusAccepted)
	confirmation := awaitMails(t, w, chosen, 1)[0].Text
	assert.Contains(t, confirmation, "help@example.com")
	require.NoError(t, w.Do(t.Context(), http.MethodGet, regexp.MustCompile(`http://\S+`).FindString(confirmation), nil, http.StatusOK))

	assert.Equal(t, chosen, me(t, signInWith(unique()+"@example.com")).Email)
}

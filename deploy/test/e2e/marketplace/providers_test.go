package marketplace

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAKakaoUserWithoutAnAddressSignsInAndBuys(t *testing.T) {
	w := h.Shared(t)
	customer := w.CustomerAs(api.Person{Role: api.Customer, Name: unique(), Provider: "kakao", Email: new("")})

	assert.Empty(t, me(t, customer.Client).Email)
	customer.Buy(w.OpenShop().Sell(h.Bread(1)), 1)
	awaitNotices(t, customer.Client, "order_paid", 1)
}

func TestOneAddressAtTwoProvidersMakesTwoAccounts(t *testing.T) {
	w, address := h.Shared(t), unique()+"@example.com"

	accounts := each([]string{"google", "kakao"}, func(provider string) account {
		return me(t, w.CustomerAs(api.Person{Role: api.Customer, Name: unique(), Provider: provider, Email: &address}).Client)
	})

	assert.Equal(t, []string{address, address}, []string{accounts[0].Email, accounts[1].Email})
	assert.NotEqual(t, accounts[0].ID, accounts[1].ID)
}

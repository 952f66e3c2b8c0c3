package marketplace

import (
	"errors"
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

func TestAdvertsNeedConsentAndAtNightAnother(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	const hour = time.Hour
	w.PassUntil(w.Time().Truncate(24 * hour).Add(35*hour + 30*time.Minute)) // 11:30 UTC tomorrow is 20:30 in Korea.
	shop, customers := w.OpenShop(), w.Customers(3)
	byDay, always := customers[1], customers[2]
	require.NoError(t, errors.Join(byDay.DecideOnAdverts(ctx, true, false), always.DecideOnAdverts(ctx, true, true)))
	h.Refused(t, customers[0].DecideOnAdverts(ctx, false, true), http.StatusUnprocessableEntity, "invalid_input")
	var phones []*h.Device
	for _, customer := range customers {
		require.NoError(t, customer.Do(ctx, http.MethodPut, w.Main("/me/favourites/%s", shop.ID), nil, http.StatusNoContent))
		phones = append(phones, w.Browser(customer.Client))
	}
	// restock returns how many adverts each customer has had by push and by mail.
	restock := func() (pushed, mailed []int) {
		bread := shop.Sell(h.Bread(0))
		h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, 1))(t)
		w.AwaitCount(devstack.MainBackend, len(customers), "notices WHERE product_id = $1", bread.ID)
		for i, customer := range customers {
			awaitSent(t, w.World, customer.Client)
			pushed, mailed = append(pushed, len(phones[i].Shown(t, "back_in_stock"))), append(mailed, len(lettersWith(t, ctx, customer.Client, "(광고)")))
		}
		return pushed, mailed
	}
	expect := func(want ...int) {
		t.Helper()
		pushed, mailed := restock()
		assert.Equal(t, [][]int{want, want}, [][]int{pushed, mailed})
	}

	expect(0, 1, 1)
	push, mail := phones[1].Await("back_in_stock", 1), lettersWith(t, ctx, always.Client, "(광고)")[0]
	assert.Regexp(t, `^\(광고\) .*Mangwon Bakery`, push.Data["title"])
	assert.Contains(t, push.Data["text"], "수신 거부")
	assert.False(t, push.Urgent)
	assert.Regexp(t, `^\(광고\) `, mail.Subject)

	w.Pass(hour)
	expect(0, 1, 2)

	link := regexp.MustCompile(`/#/stop-adverts/(\S+)`).FindStringSubmatch(mail.Text)
	require.NotNil(t, link, mail.Text)
	mailProgram := w.With("Content-Type", "application/x-www-form-urlencoded")
	require.NoError(t, mailProgram.Do(ctx, http.MethodPost, w.Main("/advert-consents/%s/withdraw", link[1]), api.Raw("List-Unsubscribe=One-Click"), http.StatusNoContent))
	expect(0, 1, 2)
	w.AwaitCount(devstack.MainBackend, 2, "advert_consents WHERE account_id = $1", h.Must(always.Me(ctx))(t).ID)
}

package marketplace

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// awaitSent waits until all that was queued has been sent or dropped, so that what is missing then will never come.
func awaitSent(t *testing.T, w *h.World, accounts ...api.Client) {
	t.Helper()
	for _, account := range accounts {
		w.AwaitCount(devstack.MainBackend, 0,
			"notices WHERE account_id = $1 AND id IN (SELECT notice_id FROM pushes UNION SELECT notice_id FROM mails)", h.Must(account.Me(t.Context()))(t).ID)
	}
}

type letter struct{ Subject, Text string }

func lettersWith(t require.TestingT, ctx context.Context, account api.Client, subject string) []letter { //nolint:revive // As in testify, t is first.
	all := h.Must(api.All[letter](ctx, account, account.Sandbox("/mail?to=%s", url.QueryEscape(h.Must(account.Me(ctx))(t).Email))))(t)
	return slices.DeleteFunc(all, func(l letter) bool { return !strings.Contains(l.Subject, subject) })
}

func TestADeviceIsDroppedAtSignOutAndWhenItsServiceSaysSo(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Customer)
	bread, customer, login := w.OpenShop().Sell(h.Bread(1)), w.CustomerAs(person), h.Must(w.SignIn(ctx, person))(t)
	signedOut, lent := w.Browser(w.As(login.AccessToken)), w.Browser(customer.Client)
	h.Must(w.Customer().RegisterDevice(ctx, lent.Address))(t)
	require.NoError(t, w.Logout(ctx, login.RefreshToken))
	w.Browser(customer.Client).Inject(api.PushFaults{Gone: true})
	w.App(customer.Client).Inject(api.PushFaults{Gone: true})
	misconfigured, working := w.App(customer.Client), w.Browser(customer.Client)
	misconfigured.Inject(api.PushFaults{Status: http.StatusNotFound})
	assert.Equal(t, working.Registered.ID, h.Must(customer.RegisterDevice(ctx, working.Address))(t).ID)

	customer.Buy(bread, 1)

	working.Await("order_paid", 1)
	awaitSent(t, w, customer.Client)
	left := h.Must(customer.PushDevices(ctx))(t)
	require.Len(t, left, 2)
	assert.Equal(t, []string{working.Registered.ID, misconfigured.Registered.ID}, []string{left[0].ID, left[1].ID})
	assert.Empty(t, slices.Concat(signedOut.Shown(t, "order_paid"), lent.Shown(t, "order_paid")))
	assert.Empty(t, w.Logged(misconfigured.ID), "a token is in the log")
}

func TestAPushIsTriedAgainUntilItsServiceTakesIt(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	app := h.Must(w.NewStandInDevice(ctx, ""))(t)
	h.Must(customer.RegisterDevice(ctx, map[string]any{"fid": app.ID}))(t)
	require.NoError(t, w.SetPushFaults(ctx, app, api.PushFaults{Status: http.StatusTooManyRequests, RetryAfterSeconds: 1}))
	awaitStatus := func(status int) {
		h.Eventually(t, func(c *assert.CollectT) {
			assert.True(c, slices.ContainsFunc(h.Must(w.Pushed(ctx, app))(c), func(push api.Pushed) bool { return push.Status == status }))
		})
	}

	customer.Buy(bread, 1)

	awaitStatus(http.StatusTooManyRequests)
	require.NoError(t, w.SetPushFaults(ctx, app, api.PushFaults{}))
	awaitStatus(http.StatusOK)
}

func TestABadDeviceIsRefusedAndNotStored(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	customer := w.Customer()
	good := h.Must(w.NewStandInDevice(ctx, h.Must(customer.NoticeSettings(ctx))(t).WebPushKey))(t).Address
	for _, bad := range []map[string]any{
		{}, {"token": "two words"}, {"token": "a", "fid": "b"}, {"endpoint": good["endpoint"]},
		{"endpoint": w.MainURL, "keys": good["keys"]},
		{"endpoint": good["endpoint"], "keys": map[string]string{"p256dh": "B" + strings.Repeat("A", 86), "auth": strings.Repeat("A", 22)}},
	} {
		h.Refused(t, h.ErrorOf(customer.RegisterDevice(ctx, bad)), http.StatusUnprocessableEntity, "invalid_input")
	}
	assert.Empty(t, h.Must(customer.PushDevices(ctx))(t))
}

func TestEachSwitchStopsOneKindOnOneChannel(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	phone := w.Browser(customer.Client)
	require.NoError(t, errors.Join(customer.Switch(ctx, "order_paid", "push", false), customer.Switch(ctx, "order_accepted", "mail", false)))
	for _, refused := range []error{
		customer.Switch(ctx, "product_recalled", "push", false), customer.Switch(ctx, "allergen_added", "mail", false),
		shop.Switch(ctx, "payout_account_change_requested", "mail", false), customer.Switch(ctx, "order_received", "push", false),
	} {
		h.Refused(t, refused, http.StatusUnprocessableEntity, "invalid_input")
	}

	h.Must(shop.Accept(ctx, shop.ID, customer.Buy(shop.Sell(h.Bread(1)), 1).ID))(t)

	phone.Await("order_accepted", 1)
	awaitSent(t, w, customer.Client)
	assert.Empty(t, phone.Shown(t, "order_paid"))
	assert.Len(t, lettersWith(t, ctx, customer.Client, "결제 완료"), 1)
	assert.Empty(t, lettersWith(t, ctx, customer.Client, "주문 수락"))
}

func TestASellerIsRemindedUntilANewOrderIsSeenAndThenMailed(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, clerk := shop.Sell(h.Bread(3)), shop.Hire("counter")
	owners, clerks := w.Browser(shop.Client), w.App(clerk)
	customer.Buy(bread, 1)
	seen := clerks.Await("order_received", 1).Data["notice_id"]
	require.NoError(t, clerk.Do(ctx, http.MethodPost, w.Main("/me/notices/%s/read", seen), nil, http.StatusNoContent))
	h.Must(shop.Accept(ctx, shop.ID, customer.Buy(bread, 1).ID))(t)
	unseen := customer.Buy(bread, 1)
	owners.Await("order_received", 3)
	clerks.Await("order_received", 3)

	for nth := 4; nth <= 5; nth++ {
		w.Pass(2 * time.Minute)
		for _, device := range []*h.Device{owners, clerks} {
			reminder := device.Await("order_received", nth).Data
			assert.Equal(t, unseen.ID, reminder["order_id"])
			assert.Contains(t, reminder["title"], "[미확인]")
		}
	}
	assert.Empty(t, lettersWith(t, ctx, shop.Client, "[미확인]"))
	w.Pass(6 * time.Minute)

	w.AwaitCount(devstack.MainBackend, 0, "order_reminders JOIN notices USING (id) WHERE store_id = $1", shop.ID)
	awaitSent(t, w.World, shop.Client)
	mailed := lettersWith(t, ctx, shop.Client, "[미확인]")
	require.Len(t, mailed, 1)
	assert.Contains(t, mailed[0].Text, unseen.Number)
}

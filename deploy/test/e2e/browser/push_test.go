//go:build browser

package browser

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

// subscribeAt makes the sandbox this tab's push service, since Chromium's own is Google's.
func (b *tab) subscribeAt(w *h.World, key string) api.StandInDevice {
	device := h.Must(w.NewStandInDevice(b.ctx, key))(b.t)
	await[bool](b, `(key, address) => {
		PushManager.prototype.subscribe = async ({ applicationServerKey, userVisibleOnly }) => {
			const given = btoa(String.fromCharCode(...applicationServerKey)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
			if (given !== key || !userVisibleOnly) throw new Error("the subscription's options are wrong");
			return { toJSON: () => JSON.parse(address) };
		};
		return true;
	}`, key, string(h.Must(json.Marshal(device.Address))(b.t)))
	h.Must(chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted, Origin: w.MainURL,
	}))(b.t)
	return device
}

func (b *tab) workerID(origin string) serviceworker.RegistrationID {
	updates := chromedp.Events(b.ctx, serviceworker.WorkerRegistrationUpdated)
	h.Must(chromedp.Call(b.ctx, serviceworker.Enable, struct{}{}))(b.t)
	for update, err := range updates {
		require.NoError(b.t, err)
		for _, registration := range update.Registrations {
			if registration.ScopeURL == origin+"/" {
				return registration.RegistrationID
			}
		}
	}
	return ""
}

// deliver hands a push to the service worker, and returns the title and the address of what it shows.
// It repeats the push, because Chromium forgets a notification that is asked for while it is still appearing.
func (b *tab) deliver(origin string, push api.Pushed) (shown []string) {
	delivery := serviceworker.DeliverPushMessageParams{Origin: origin, RegistrationID: b.workerID(origin), Data: string(h.Must(json.Marshal(push.Data))(b.t))}
	h.Eventually(b.t, func(t *assert.CollectT) {
		shown = h.Must(evaluate[[]string](b,
			`async () => (await (await navigator.serviceWorker.ready).getNotifications()).flatMap(({ title, data }) => [title, data])`))(t)
		if !assert.Len(t, shown, 2) {
			h.Must(chromedp.Call(b.ctx, serviceworker.DeliverPushMessage, delivery))(t)
		}
	})
	return shown
}

func TestASellerTurnsPushOnAndSeesAnOrderByIt(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	bread, b := shop.Sell(h.Bread(1)), openAsOwnerOn(t, phone, shop)
	b.click("Account", "Notifications")
	b.sees("Push is off", "Changes of bank account", "Always sent")
	device := b.subscribeAt(w, h.Must(shop.NoticeSettings(ctx))(t).WebPushKey)
	b.click("Turn push on")
	b.sees("Push is on")

	order := w.Customer().Buy(bread, 1)
	var pushed []api.Pushed
	h.Eventually(t, func(c *assert.CollectT) {
		pushed = h.Must(w.Pushed(ctx, device))(c)
		assert.NotEmpty(c, pushed)
	})
	shown := b.deliver(w.MainURL, pushed[0])
	assert.Equal(t, "New order: Mangwon Bakery", shown[0])

	b.click("Turn push off")
	b.sees("Push is off")
	assert.Empty(t, h.Must(shop.PushDevices(ctx))(t))
	b.do(chromedp.Navigate(shown[1]))
	b.sees(order.Number)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Empty(c, h.Must(api.All[mainapi.Notice](ctx, shop.Client, w.Main("/me/notices?unread=true")))(c))
	})
}

func TestTheNextAccountInABrowserEndsTheLastOnesSubscription(t *testing.T) {
	w, next := h.Shared(t), h.Stranger(api.Customer)
	first := h.Stranger(api.Customer)
	customer, b := w.CustomerAs(first), openTab(t, phone, w.MainURL+"/#/notifications")
	b.signInAs(first.Name)
	b.sees("Push is off")
	b.subscribeAt(w, h.Must(customer.NoticeSettings(t.Context()))(t).WebPushKey)
	b.click("Turn push on")
	b.sees("Push is on")
	h.Must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		PushManager.prototype.getSubscription = async () => ({ options: {}, unsubscribe: async () => localStorage.setItem("unsubscribed", "yes") });`}))(t)

	b.do(chromedp.Navigate(w.Main("/auth/google/login?role=customer&return_to=%s/", w.MainURL)))
	b.fill("Or any other name", next.Name)
	b.click("Continue to Lastcall")
	b.seesNo("Continue to Lastcall")

	h.Eventually(t, func(c *assert.CollectT) {
		assert.True(c, h.Must(evaluate[bool](b, `() => "unsubscribed" in localStorage`))(c))
	})
}

func TestACustomerSetsTheSwitchesAndStopsAdvertsByALink(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Customer)
	customer, b := w.CustomerAs(person), openTab(t, phone, w.MainURL+"/#/notifications")
	b.signInAs(person.Name)
	b.sees("Recalls and allergens", "Always sent")
	before := h.Must(customer.NoticeSettings(ctx))(t).Kinds

	b.click("Refunds: Mail", "I agree to adverts by push and mail", "Also from 21:00 to 08:00, Korean time", "Price drops: Push")

	h.Eventually(t, func(c *assert.CollectT) {
		settings, off := h.Must(customer.NoticeSettings(ctx))(c), []string{}
		for i, kind := range settings.Kinds {
			if !kind.Push {
				off = append(off, "push "+string(kind.Kind))
			}
			if kind.Mail != before[i].Mail {
				off = append(off, "mail "+string(kind.Kind))
			}
		}
		assert.Equal(c, []string{"mail refund_completed", "mail refund_settled", "push markdown_started"}, off)
		assert.Equal(c, mainapi.AdvertConsent{Adverts: true, Night: true}, settings.AdvertConsent)
	})
	b.click("한국어")
	b.sees("광고성 알림", "가격 인하")

	var consentID string
	require.NoError(t, w.SQL(devstack.MainBackend).QueryRow(ctx,
		"SELECT id::text FROM advert_consents WHERE account_id = $1", h.Must(customer.Me(ctx))(t).ID).Scan(&consentID))
	b.click("내 정보", "로그아웃")
	b.sees("로그인")
	b.visit("/stop-adverts/" + consentID)
	b.click("광고 수신 거부")
	b.sees("더 이상 광고를 보내지 않아요")
	assert.Zero(t, h.Must(customer.NoticeSettings(ctx))(t).AdvertConsent)
}

func TestThePickupCodeIsShownOfflineUntilSignOut(t *testing.T) {
	w := h.InTurn(t, 1)
	p := buyThree(t, w.World, w.OpenShop().Sell(h.Bread(3)))
	b, code := p.page, p.page.text(".pickup-code")
	require.Equal(t, p.order.PickupCode, strings.ReplaceAll(code, "-", ""))
	await[bool](b, `async () => Boolean(await navigator.serviceWorker.ready)`)
	b.do(chromedp.Navigate("about:blank"))

	w.Stop(string(devstack.MainBackend))
	b.do(chromedp.Navigate(w.MainURL + "/#/orders/" + p.order.ID))
	b.sees("You are offline", "Mangwon Bakery", code, p.order.Number)

	w.Start(string(devstack.MainBackend))
	b.click("Try again")
	b.sees("Waiting for the store")
	b.click("Account", "Sign out")
	b.sees("Sign in")
	b.do(chromedp.Navigate(w.MainURL + "/offline"))
	b.sees("This device has no pickup code")
}

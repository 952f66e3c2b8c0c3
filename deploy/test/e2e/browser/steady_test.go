//go:build browser

package browser

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func (b *tab) pressAt(at [2]float64, count int) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(count)))
}

func TestADoubleClickDoesNotReachTheCardThatSlidesUnderThePointer(t *testing.T) {
	w := h.Isolated(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(2))
	for range 2 {
		order := customer.Buy(bread, 1)
		w.Excuse(order)
		shop.Inject(api.Faults{RefuseRefunds: 1})
		h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
		customer.AwaitRefund(order, api.RefundFailed)
		w.Critical(order.PaymentID)
	}
	b := openTab(t, screen{1280, 1400, desktop.userAgent}, w.Sandbox("/operator"))
	b.click("Refunds", "Failed")
	b.text(`#segment-failed[aria-pressed="true"]`)
	at := b.aim("Retry")
	// The second click is made by the page itself, so that no load on the machine can delay it past a person's.
	await[bool](b, `(x, y) => {
		const first = window.aimedAt;
		new MutationObserver((_, observer) => {
			const under = document.elementFromPoint(x, y);
			if (under.id === first.id || !under.id.startsWith("retry-")) return;
			observer.disconnect();
			window.wasTaken = under.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2, clientX: x, clientY: y }));
		}).observe(document.body, { childList: true, subtree: true });
		return true;
	}`, fmt.Sprint(at[0]), fmt.Sprint(at[1]))

	b.pressAt(at, 1)

	assert.False(t, await[bool](b, `() => window.wasTaken ?? Promise.reject(new Error("the next card has not come"))`))
	assert.Len(t, h.Must(w.Operator.Refunds(b.ctx, w.MainURL, api.RefundFailed))(t), 1)
	b.click("Retry")
	b.sees("No refunds here")
}

func TestNothingMovesWhileAFingerIsDown(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(2))
	first := customer.Buy(bread, 1)
	b := openAsOwnerOn(t, phone, shop)
	at := b.aim("Accept")

	b.do(chromedp.MouseEvent(chromedp.MousePressed, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
	second := customer.Buy(bread, 1)
	await[bool](b, `() => new Promise((resolve) => setTimeout(resolve, 1500, true))`)
	b.do(chromedp.MouseEvent(chromedp.MouseReleased, at[0], at[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))

	customer.Await(first, api.Accepted)
	b.sees(second.Number)
	assert.Equal(t, api.Paid, customer.Reload(second).Status)
}

func TestEachTapCountsOnceAndEachFormThatIsSentAgainActsOnce(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(3))
	order := w.Customer().Buy(bread, 2)
	b := openAsOwnerOn(t, phone, shop)

	at := b.aim("One more: Bread bag")
	for count := range 5 {
		b.pressAt(at, count+1)
	}
	b.figure("Left", "6")
	b.loseNextAnswer("/stock-adjustments")
	b.click("One more: Bread bag")
	b.figure("Left", "7")
	b.click("One more: Bread bag")
	b.figure("Left", "8")
	assert.Equal(t, h.Units{Quantity: 10, Sold: 2}, bread.Units())

	sendTwice := func(ending, button string) {
		b.loseNextAnswer(ending)
		b.click(button)
		await[bool](b, `() => document.querySelector("form .note.bad:not([hidden])").textContent.includes("cannot be reached") || Promise.reject()`)
		b.click(button)
	}
	b.fill("Pickup code", order.PickupCode)
	sendTwice("/pickups", "Hand over")
	b.sees("Hand it over: Bread bag × 2")
	b.fill("Pickup code", order.PickupCode)
	b.expectRefusal(http.StatusConflict, "/pickups")
	b.click("Hand over")
	b.sees("Already picked up today ", order.Number+", Bread bag × 2")

	b.click("Products", "Add a product")
	b.fill("Name", "Cake", "List price (₩)", "9900", "Units a day", "8")
	b.pick("Category", "Dessert")
	sendTwice("/products", "Save")
	b.seesNo("Units a day")
	assert.Len(t, h.Must(w.Store(ctx, shop.ID))(t).Offers, 2)

	b.click("Store", "Another store")
	b.sees("Set up your store")
	b.fill("Store name", "Branch", "Phone", "051-555-0100", "City or province", "부산", "Neighbourhood", "우동", "Street", "1 Haeundae-ro", "Position", "35.158 129.16")
	b.expectRefusal(http.StatusNotFound, "/payment-info")
	sendTwice("/seller/stores", "Create the store")
	b.sees("Not published")
	assert.Len(t, h.Must(api.All[api.Store](ctx, shop.Client, shop.Main("/seller/stores")))(t), 2)
}

func TestGoingBackFindsTheFiltersAndThePlaceInTheList(t *testing.T) {
	w, word := h.Shared(t), rand.Text()[:8]
	for i := range 4 {
		w.OpenShop(func(s *api.Store) { s.Name = fmt.Sprint(word, " ", i) }).Sell(h.Bread(1))
	}
	b := openTab(t, phone, w.MainURL+"/#/?limit=2&q="+word)
	b.click("In stock")
	b.text(`#in-stock[aria-pressed="true"]`)
	b.click("Show more")

	for _, back := range []func(){func() { await[bool](b, `() => !document.querySelector("a.back").click()`) }, func() { await[bool](b, `() => !history.back()`) }} {
		b.aim(word + " 0")
		place := await[int](b, `() => Math.round(scrollY)`)
		require.Positive(t, place)
		b.click(word + " 0")
		b.sees("Today's food")
		back()
		b.sees(word+" 3", word+" 0")
		b.text(`#in-stock[aria-pressed="true"]`)
		h.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, place, await[int](b, `() => Math.round(scrollY)`)) })
	}
}

//go:build browser

package browser

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestANewOrderRingsIsOnTheFirstScreenAndIsHandedOverByCamera(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(9))
	customer.Buy(bread, 1)
	b := openAsOwnerOn(t, phone, shop)
	b.sees("Taking orders")
	b.seesNo("Scan with the camera")
	// Chromium for Linux cannot find QR codes. This stand-in needs a picture from the camera, as the real one does.
	h.Must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `
		window.BarcodeDetector = class {
			async detect(video) {
				if (video.videoWidth === 0) throw new DOMException("no picture", "InvalidStateError");
				window.camera = video.srcObject;
				return window.shownCode ? [{ rawValue: window.shownCode }] : [];
			}
		};
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (...when) { window.rings = (window.rings ?? 0) + 1; start.apply(this, when); };`}))(t)
	b.do(chromedp.Reload())
	b.sees("Live")
	b.click("Today")
	b.text(`#sound[aria-pressed="true"]`)

	order := customer.Buy(bread, 2)

	b.sees(order.Number)
	assert.Contains(t, b.text("article"), order.Number)
	assert.Less(t, await[float64](b, `() => scrollY + document.querySelector("article").getBoundingClientRect().bottom`), float64(phone.height))
	assert.Equal(t, 1, await[int](b, `() => window.rings ?? 0`))

	b.click("Scan with the camera")
	b.sees("Point the camera")
	await[bool](b, `(code) => Boolean(window.shownCode = code)`, order.PickupCode)
	b.sees("Hand it over: Bread bag × 2")
	assert.False(t, await[bool](b, `() => window.camera.active`), "the camera is let go")

	b.click("Sound for new orders")
	b.text(`#sound[aria-pressed="false"]`)
	b.sees(customer.Buy(bread, 1).Number)
	assert.Equal(t, 1, await[int](b, `() => window.rings`))
}

func TestTodayTellsOfARejectedSecretAndOfARefundThatIsOwed(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	p := buyThree(t, w.World, shop.Sell(h.Bread(5)))
	other, unpaid := w.Customer().Buy(p.bread, 1), p.customer.Hold(p.bread, 1)
	b := openAsOwnerOn(t, phone, shop)
	b.sees("Taking orders")

	require.NoError(t, w.RevokeSecret(ctx, shop.Merchant))
	p.refundOne(t)
	p.customer.AwaitRefund(p.order, api.RefundFailed)
	w.Critical(p.order.PaymentID)

	b.sees("Not taking orders", "PortOne refuses the API secret.", "Customers are still owed ₩6,930.")
	h.Refused(t, h.ErrorOf(p.customer.PlaceOrder(ctx, shop.ID, p.bread.Times(1))), http.StatusConflict, "store_payment_unavailable")
	p.page.sees("1 taken off the order", "Refund delayed")
	p.page.seesNo("1 refunded")
	p.page.visit("/orders/" + unpaid.ID)
	p.page.sees("This store cannot take payments right now.")
	p.page.seesNo("by card")
	b.click("See these orders")
	b.sees("Clear", p.order.Number, "₩6,930 is still owed")
	b.seesNo(other.Number)
	b.click("Store")
	b.sees("Customers cannot pay")
	b.seesNo("Customers can pay")

	shop.UseMerchant(h.Must(w.ReissueSecret(ctx, shop.Merchant))(t))
	p.customer.AwaitRefund(p.order, api.RefundCompleted)
	b.click("Today")
	b.sees("Taking orders")
	b.seesNo("still owed")
}

func TestAHolidayForTodayAsksWhetherToClose(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(2)), 1)
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store")

	b.pick("Holidays", order.BusinessDate)
	b.click("Save")

	b.sees("Orders go on unless you close now.", "now waiting: 1, for ₩6,930")
	b.seesNo("Saved.")
	b.click("Back", "Today")
	b.sees("Taking orders", "Orders go on until you close early.")
}

func TestASellerFindsOrdersAndDownloadsTheDatesThatAreInTheFields(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(2))
	wanted, other := customer.Buy(bread, 1), customer.Buy(bread, 1)
	earlier := w.Time().AddDate(0, 0, -3).Format(time.DateOnly)
	b := openAsOwnerOn(t, phone, shop)

	b.click("Orders", "Find orders")
	b.expectRefusal(http.StatusUnprocessableEntity, "/orders")
	b.fill("Order number", "12")
	b.enter()
	b.sees("An order number has 9 digits")
	b.fill("Order number", strings.ReplaceAll(wanted.Number, "-", " "))
	b.enter()
	b.sees("Clear", wanted.Number)
	b.seesNo(other.Number)
	b.pick("To", earlier)
	b.click("Search")
	b.sees("No such orders")

	b.click("Settlement")
	b.figure("Net", "₩13,860")
	assert.Contains(t, b.download("Download CSV"), wanted.Number)
	b.pick("To", earlier)
	assert.NotContains(t, b.download("Download CSV"), wanted.Number)
}

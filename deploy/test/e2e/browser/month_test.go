//go:build browser

package browser

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// beginQuietMonth goes to one in which no earlier test has anything booked, and which does not end during this test.
func beginQuietMonth(w *h.IsolatedWorld) {
	w.Pass(48 * time.Hour) // The orders that they have left open end now, with their refunds.
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE due_at IS NOT NULL OR refund_status = 'pending'")
	now := w.Time().In(h.Korea)
	w.PassUntil(now.AddDate(0, 1, 2-now.Day()))
}

func TestAnOperatorReadsAMonthAndGivesAChargeWithoutAnOrderToItsStore(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Corrupt()
	beginQuietMonth(w)
	month := w.Time().In(h.Korea).Format("January 2006")
	w.OpenMarketplace()
	shop, customer := w.OpenShopOnMarketplace(), w.Customer()
	handOverThree(t, w, shop)
	b := openAsOperator(t, w, "Finance")

	b.click("Month")
	b.pick("Month to close", month)
	b.click("Show the month")
	b.sees("Not final", "agree to the won", "Sales less refunds\n₩20,790", "supply value of ₩18,900, VAT of ₩1,890", api.SampleRegistration.Number)
	assert.Contains(t, b.download("Download CSV"), shop.ID)

	window := customer.OpenWindow(customer.Hold(shop.Sell(h.Bread(1)), 1))
	lost := window.PaymentID[:len(window.PaymentID)-4] + "LOST"
	window.PaymentID = lost
	customer.Attempt(api.Attempt{PortOne: window})
	b.click("한국어")
	b.pick("마감할 달", w.Time().In(h.Korea).Format("2006년 1월"))
	b.click("조회", "1건 보기")
	b.sees("확인이 필요한 차이", "결제: 분개장에 없음", "−6,930원", lost)

	b.click("English", "Audit", "Run the audit")
	b.sees("₩6,930 without an order", "on the marketplace's account")
	b.click("Mark as kept")
	b.fill("Store ID", "01900000-0000-7000-8000-000000000000")
	b.click("Mark as kept")
	b.sees("Paste the store's ID from Stores.")
	b.fill("Store ID", " "+shop.ID+" ")
	b.click("Mark as kept")
	b.sees("The charge is marked as kept.")
	assert.EqualValues(t, 20790+6930, h.Must(shop.Earnings(ctx, shop.ID))(t).Balance)
}

func TestTheMonthsCardsAddUpWhenTheMarketplaceBearsARefund(t *testing.T) {
	w := h.Isolated(t)
	w.Spoil()
	beginQuietMonth(w)
	now := w.Time().In(h.Korea)
	w.OpenMarketplace()
	order := handOverThree(t, w, w.OpenShopOnMarketplace())
	h.Must(w.Operator.RefundAsOperator(t.Context(), order.ID, api.SupportRefund{Amount: 3500, BorneBy: "marketplace"}))(t)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.EqualValues(c, 3500, h.Must(w.Operator.Month(t.Context(), now.Format("2006-01")))(c).Totals.Covered)
	})
	b := openDesk(t, w.World, phone, "finance")

	b.click("Finance", "Month")
	b.pick("Month to close", now.Format("January 2006"))
	b.click("Show the month")

	b.sees("Refunds that the marketplace bears\n₩3,500", "Borne by the marketplace")
	cards := await[[][]int](b, `() => [...document.querySelectorAll(".receipt")].map((card) =>
		[...card.children].map((row) => Number(row.lastChild.textContent.replace("−", "-").replace(/[^\d-]/g, ""))))`)
	assert.Len(t, cards, 2)
	for _, rows := range cards {
		rest := rows[len(rows)-1]
		for _, amount := range rows[:len(rows)-1] {
			rest -= amount
		}
		assert.Zero(t, rest, "%v do not add up to the last", rows)
	}
}

// The stack's answer is given 20,000 stores and differences on its way to the page.
const enlargeTheMonth = `() => {
	const real = window.fetch;
	window.fetch = async (address, options) => {
		const response = await real(address, options);
		if (!address.includes("/finance/months/")) return response;
		const month = await response.json();
		const totals = { ...month.totals, sales: 5000000000, supply_value: 4545454545, vat: 454545455, balance: 5000000000 };
		const stores = Array.from({ length: 20000 }, (_, i) => (
			{ ...month.totals, store_id: crypto.randomUUID(), name: "Shop " + i, registration_number: "123-45-" + String(i).padStart(5, "0") }
		));
		const differences = stores.map(({ store_id }) => ({ subject: "refunds", cause: "refund_owed", store_id, amount: 100 }));
		return Response.json({ ...month, totals, stores, differences, complete: true, agrees: false });
	};
	return true;
}`

func TestAMonthOfManyStoresIsDrawnAPartAtATime(t *testing.T) {
	b := openAsOperator(t, h.Isolated(t), "Finance")
	await[bool](b, enlargeTheMonth)
	rows := func() int { return await[int](b, `() => document.querySelectorAll("tr").length`) }

	b.click("Month", "Show the month")
	b.sees("Final", "each difference has a known cause", "Refunds: still owed", "₩2,000,000", "Cases: 20,000", "50 of 20,000")
	assert.Less(t, rows(), 120)
	b.click("Show more")
	b.sees("100 of 20,000", "Shop 99")
	b.fill("Name, registration number or ID", "1234519999")
	b.sees("Shop 19999")
	b.seesNo("Shop 99")
	b.click("Bills", "Month")
	b.sees("Shop 19999")
}

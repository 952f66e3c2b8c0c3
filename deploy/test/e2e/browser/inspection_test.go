//go:build browser

package browser

import (
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "lastcall/deploy/test/e2e/harness"
)

var (
	axeSource = sync.OnceValues(func() ([]byte, error) { return os.ReadFile("../../../../page-types/node_modules/axe-core/axe.min.js") })
	// inspected has the screens that have passed, by their address, language, width, headings and kinds of control.
	inspected sync.Map
)

const nameScreen = `() => !document.documentElement.dataset.page ? "" : JSON.stringify([
	location.pathname, location.hash.split("?")[0].replace(/[\w-]{20,}/, ""), document.documentElement.lang, innerWidth,
	document.querySelector("dialog[open] h2, .status-card h1")?.textContent.replace(/\d/g, ""),
	[...new Set([...document.querySelectorAll("a, button, summary, table, .note")].map((one) => one.localName + one.className))].sort(),
])`

// A box is pressed by its label, and a store by its whole card.
const findFaults = `async () => {
	const scope = document.querySelector("dialog[open]") ?? document;
	const small = [...scope.querySelectorAll("a, button, input, select, textarea, summary")].filter((one) => {
		const { width, height } = ((one.matches("a, input") && one.closest(".check, .chip, .store-card")) || one).getBoundingClientRect();
		return one.checkVisibility() && Math.min(width, height) < 43.9;
	});
	const cramped = [...scope.querySelectorAll(".button, .chip, nav a")].filter((one) => one.scrollWidth > one.clientWidth + 1);
	// A busy control is dimmed for a moment.
	const { violations } = await axe.run({ exclude: "[aria-busy]" }, { resultTypes: ["violations"], iframes: false, preload: false });
	const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
	return [
		...small.map((one) => "under 44 px: " + one.outerHTML),
		...cramped.map((one) => "narrower than its text: " + one.outerHTML),
		...serious.flatMap(({ id, nodes }) => nodes.filter(({ target }) => document.querySelector(target[0])).map((node) => id + ": " + node.html + node.failureSummary)),
	];
}`

func (b *tab) faults() ([]string, error) {
	source, err := axeSource()
	require.NoError(b.t, err, "make test-browser installs axe-core")
	if loaded, _ := evaluate[bool](b, `() => "axe" in window`); !loaded {
		if _, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](string(source)+";true")); err != nil {
			return nil, err
		}
	}
	return evaluate[[]string](b, findFaults)
}

// inspect runs axe-core on each screen the first time that a test sees it, and measures its tap targets.
func (b *tab) inspect() {
	b.t.Helper()
	name := await[string](b, nameScreen)
	if _, done := inspected.LoadOrStore(name, true); done || name == "" {
		return
	}
	var faults []string
	h.Eventually(b.t, func(t *assert.CollectT) { faults = h.Must(b.faults())(t) })
	assert.Empty(b.t, faults, name)
}

func TestTheInspectionFindsASmallTargetAndAMissingName(t *testing.T) {
	b := openTab(t, phone, h.Shared(t).MainURL)
	b.sees("Good food, before closing time")
	await[bool](b, `() => Boolean(document.body.appendChild(document.createElement("button")))`)

	found := strings.Join(h.Must(b.faults())(t), "\n")

	assert.Contains(t, found, "under 44 px: <button>")
	assert.Contains(t, found, "button-name")
}

func TestEveryViewOfEachPagePassesTheInspectionOnAPhone(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	bread, customer := shop.Sell(h.Bread(5)), w.Customer()
	shop.OpenBranch()
	shop.Hire("counter")
	shop.Till("manager")
	p := buyThree(t, w, bread)
	complaint := h.Must(customer.Complain(t.Context(), customer.Buy(bread, 1).ID, "quality", markup))(t)
	customerID := h.Must(customer.Me(t.Context()))(t).ID
	for b, views := range map[*tab][]string{
		p.page: {"/", "/stores/" + shop.ID, "/favourites", "/orders", "/orders/" + p.order.ID, "/payments/" + p.order.PaymentID, "/account", "/inbox"},
		openAsOwnerOn(t, phone, shop): {
			"/", "/orders", "/products", "/insights", "/settlement", "/settlement/statements", "/store", "/new-store", "/account", "/inbox",
			"/feedback", "/feedback/orders/" + complaint.OrderID, "/feedback/ratings", "/webhooks", "/more", "/staff", "/keys", "/join", "/join/ABC",
			"/branches", "/branches/orders", "/branches/settlement", "/branches/accounts",
		},
		openTab(t, phone, w.Sandbox("/operator")): {
			"/", "/orders?q=" + p.order.Number, "/stores", "/dead-letters", "/refunds", "/charges", "/insights", "/audit", "/log", "/commission",
			"/stores/" + shop.ID, "/finance", "/finance/bills", "/finance/month", "/operators", "/search?q=" + p.order.Number, "/customers/" + customerID,
			"/complaints", "/complaints/" + complaint.ID, "/reviews", "/stores/worst", "/stores/" + shop.ID + "/quality",
		},
	} {
		b.text("nav")
		for _, view := range views {
			b.visit(view)
			b.seesNo("This could not be loaded")
			b.seesNo("There is nothing at this address")
			b.sees()
		}
	}
}

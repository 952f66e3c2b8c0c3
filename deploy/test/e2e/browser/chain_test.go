//go:build browser

package browser

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// addDrafts gives the shop's seller more stores, named "Branch 1" and so on, and returns their ids.
func addDrafts(t *testing.T, shop *h.Shop, details api.Store, count int) (ids []string) {
	t.Helper()
	for i := range count {
		details.Name = fmt.Sprint("Branch ", i+1)
		ids = append(ids, h.Must(shop.CreateStore(t.Context(), details))(t).ID)
	}
	return ids
}

func TestAnOwnerRunsAllStoresFromOnePlace(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	branch := shop.OpenBranch(func(s *api.Store) { s.Name = "Second " + markup })
	here, there := customer.Buy(shop.Sell(h.Bread(5)), 1), customer.Buy(branch.Sell(h.Bread(4)), 2)
	drafts := h.Size(101, 498) // More than a page of the list.
	addDrafts(t, shop, w.StoreDetails(), drafts)
	last := fmt.Sprint("Branch ", drafts)
	b := openAsOwnerOn(t, phone, shop)

	b.click("All stores")
	b.figure("To accept", "2")
	b.figure("Left", "6")
	b.sees("Second "+markup, "Branch 48")
	b.seesNo("Branch 49")
	b.click("Show more")
	b.sees("Branch 49")

	b.click("All orders")
	b.sees(here.Number, "Find orders")
	b.click("Find orders")
	b.fill("Order number", there.Number)
	b.enter()
	b.seesNo(here.Number)
	assert.Contains(t, b.text("article"), "Second "+markup)
	b.click("Accept")
	customer.Await(there, api.Accepted)
	b.sees("Accepted")
	b.click("Details")
	b.sees("By the owner")

	b.click("Close", "Sales")
	b.figure("Net", "₩20,790")
	b.sees("₩13,860")

	b.click("Mangwon Bakery")
	b.fill("Find by name or branch code", fmt.Sprint("branch", drafts))
	b.sees(last)
	assert.Equal(t, last, await[string](b, `() => document.querySelector(".store-list").innerText`))
	b.click(last)
	b.sees("Nothing is on sale today")
	assert.Equal(t, last, b.text("h1"))

	b.expectRefusal(http.StatusNotFound, "/payment-info")
	b.click("한국어", "전체 가게")
	b.figure("전달 대기", "1")
	b.sees()
	b.click("가게", "직원·기타")
	b.sees("여러 가게에 한 계정")
}

func TestAnOwnerSavesOneAccountForManyStores(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.OpenMarketplace()
	require.NoError(t, w.SetBankRecord(ctx, api.SampleBankAccount))
	shop, registered := w.OpenShop(), w.StoreDetails()
	registered.Registration = api.SampleRegistration
	ids := addDrafts(t, shop, registered, 21) // More than one request takes.
	b := openAsOwnerOn(t, phone, shop)
	b.expectRefusal(http.StatusUnprocessableEntity, "/payout-account")
	b.expectRefusal(http.StatusNotFound, "/payout-account")

	b.click("Store", "Staff and more", "One account for many stores", "Add a bank account", "Select all")
	b.enterBankAccount("Shinhan Bank", "110-123-456789", "다른 가게")
	b.sees("The bank has another name for this account.")
	b.enterBankAccount("Shinhan Bank", "110-123-456789", "망원제과")
	b.sees("Stores saved: 21 of 22.", "Mangwon Bakery: First save this store's business registration.", "Branch 21: Saved.")
	assert.Equal(t, "********6789", h.Must(shop.PayoutAccount(ctx, ids[20]))(t).Number)

	b.click("Connect PortOne", "Mangwon Bakery")
	b.fill("Find by name or branch code", "Branch 2")
	b.click("Select all")
	b.sees("4 of 22")
	b.enterAccount(shop.Merchant)
	b.sees("Saved for Mangwon Bakery, Branch 2, Branch 20 and 1 more.")
	webhookURL := b.value("Webhook address for PortOne's console (version 2024-04-25)")
	b.click("Store")
	b.sees(webhookURL)
	b.click("Replace")
	assert.Contains(t, b.text("dialog"), "New secrets for it reach every store that shares it.")
}

func TestAnIDThatIsTakenIsRefusedAtItsField(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	shop.OpenBranch(func(s *api.Store) { s.ExternalID = "B-1" })
	bread := h.Bread(5)
	bread.Sku = "BAG-1"
	shop.Sell(bread)
	b := openAsOwnerOn(t, phone, shop)
	b.expectRefusal(http.StatusConflict, shop.ID)

	b.click("Store", "For tills and files")
	b.fill("Branch code", "B-1")
	b.click("Save")
	assert.Contains(t, b.text(`.field:has([name="external_id"]) .complaint`), "already in use")
	b.fill("Branch code", "B-2")
	b.click("Save")
	b.sees("Saved.")
	assert.Equal(t, "B-2", settingsOf(b, shop).ExternalID)

	b.click("Products", "Add a product")
	b.fill("Name", "Cake", "List price (₩)", "9000", "Units a day", "3", "Product code (SKU)", "BAG-1")
	b.pick("Category", "Bakery")
	b.click("Save")
	assert.Contains(t, b.text(`.field:has([name="sku"]) .complaint`), "already in use")
	b.fill("Product code (SKU)", "CAKE-1")
	b.click("Save")
	b.seesNo("Product code")
	counted := h.Must(shop.SetStock(t.Context(), shop.ID, time.Time{}, api.Count{Sku: "CAKE-1", Available: 1}))(t)
	assert.Equal(t, 1, counted.Items[0].Available)
}

func TestACountTakesOffWhatSellsMeanwhileAndBeforeOpeningSetsTheComingDay(t *testing.T) {
	w := h.Isolated(t)
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(9))
	b := openAsOwnerOn(t, phone, shop)

	b.click("Set what is left")
	b.fill("Bread bag", "4")
	order := w.Customer().Buy(bread, 1)
	b.click("Save")
	b.figure("Left", "3")
	h.Must(shop.Redeem(t.Context(), shop.ID, order.PickupCode))(t)

	ended := h.Must(shop.Dashboard(t.Context(), shop.ID))(t)
	w.PassUntil(ended.ClosesAt.Add(time.Minute))
	b.do(chromedp.Reload())
	b.click("Set the coming day's units")
	b.sees("Usually 9")
	b.fill("Bread bag", "2")
	b.click("Save")
	b.sees("Saved for")
	w.PassUntil(ended.OpensAt.Add(25 * time.Hour))
	b.do(chromedp.Reload())
	b.figure("Left", "2")
}

package chain

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestHoursHolidaysAndProductsAreAppliedToManyBranches(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	first := w.OpenShop(func(s *api.Store) { s.Holidays = []string{"2040-01-01", "2040-03-01"} })
	second, untouched := first.OpenBranch(), first.OpenBranch()
	bread := withSKU("bread", 5)
	bread.Allergens, bread.ListPrice = []string{"wheat"}, 5000
	first.Sell(bread)
	first.Sell(withSKU("bun", 7))
	first.Sell(h.Bread(1))
	second.Sell(withSKU("bread", 30))
	apply := func(change api.BranchChange) api.Import {
		change.StoreIds = []string{first.ID, second.ID}
		return h.Must(first.ApplyImport(ctx, h.Must(first.PreviewBranchChange(ctx, change))(t).ID))(t)
	}
	week := api.EveryDay("08:00", "16:00", "18:00", "20:00")[:6]
	week[5].Close = "24:00"
	change := api.BranchChange{
		Hours: week, Holidays: mainapi.HolidayChange{Add: []string{"2040.2.2"}, Remove: []string{"2040-01-01"}},
		Products: mainapi.ProductCopy{FromStoreID: first.ID, KeepQuantities: true},
	}

	applied := apply(change)

	assert.Equal(t, []any{"applied", api.ImportTally{Changed: 2}, api.ImportTally{Created: 1, Changed: 1}}, []any{applied.Status, applied.Stores, applied.Products})
	require.Len(t, applied.Warnings, 1)
	assert.Equal(t, "product_skipped", applied.Warnings[0].Code)
	stores := storesOf(t, first.Client)
	assert.Equal(t, [][]string{{"2040-02-02", "2040-03-01"}, {"2040-02-02"}, {}}, [][]string{stores[0].Holidays, stores[1].Holidays, stores[2].Holidays})
	assert.Equal(t, [][]api.Hours{week, week, w.StoreDetails().Hours}, [][]api.Hours{stores[0].Hours, stores[1].Hours, stores[2].Hours})
	copied := productsOf(t, first.Client, second.ID)
	require.Len(t, copied, 2)
	assert.Equal(t, []any{int64(5000), []string{"wheat"}, 30, "bun", 7}, []any{copied[0].ListPrice, copied[0].Allergens, copied[0].DailyQuantity, copied[1].Sku, copied[1].DailyQuantity})
	assert.Nil(t, copied[1].Allergens, "unknown stays unknown")
	assert.Empty(t, productsOf(t, first.Client, untouched.ID))
	assert.Zero(t, apply(change).Total)

	none := map[string]any{"store_ids": []string{first.ID}, "holidays": map[string]any{"replace": []string{}}} // The typed client leaves an empty list out.
	h.Must(first.ApplyImport(ctx, h.Must(api.Call[api.Import](ctx, first.Client, http.MethodPost, w.Main("/seller/branches/changes"), none, http.StatusCreated))(t).ID))(t)
	assert.Empty(t, storesOf(t, first.Client)[0].Holidays)

	rival := w.OpenShop()
	for status, refused := range map[int][]api.BranchChange{
		http.StatusNotFound: {{StoreIds: []string{first.ID, rival.ID}, Hours: week}, {StoreIds: []string{first.ID}, Products: mainapi.ProductCopy{FromStoreID: rival.ID}}},
		http.StatusUnprocessableEntity: {
			{StoreIds: []string{first.ID}}, {StoreIds: []string{first.ID}, Hours: api.EveryDay("late", "16:00", "18:00", "20:00")},
			{StoreIds: []string{second.ID}, Products: mainapi.ProductCopy{FromStoreID: first.ID, Skus: []string{"cake"}}},
		},
	} {
		for _, change := range refused {
			h.Refused(t, h.ErrorOf(first.PreviewBranchChange(ctx, change)), status, "")
		}
	}
}

func TestManyStoresArePublishedWithAResultForEach(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	h.Must(shop.Import(ctx, h.Must(api.Workbook(storeRows(w, 2), productRows(1)))(t)))(t)
	stores := storesOf(t, shop.Client)
	unpaid, paid := stores[1].ID, stores[2].ID
	shop.Adopt(paid).UseMerchant(h.Must(w.NewMerchant(ctx))(t))

	h.Refused(t, h.ErrorOf(w.Seller().PublishAll(ctx, paid)), http.StatusNotFound, "")
	h.Refused(t, h.ErrorOf(shop.Hire("counter").PublishAll(ctx, shop.ID)), http.StatusForbidden, "wrong_role")
	results := h.Must(shop.PublishAll(ctx, unpaid, paid, shop.ID))(t)

	require.Len(t, results, 3)
	assert.Equal(t, []string{unpaid, "refused", "payment_info_missing", "published", "published"},
		[]string{results[0].StoreID, results[0].Result, results[0].Code, results[1].Result, results[2].Result})
	assert.Len(t, h.Must(w.Store(ctx, paid))(t).Offers, 1)
}

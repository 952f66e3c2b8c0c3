package chain

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestOneFileSetsUpAChainAndASecondTimeChangesNothing(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	owner := w.Seller()
	file := h.Must(api.Workbook(storeRows(w, 3), productRows(40)))(t)

	keyed := owner.With("Idempotency-Key", "first")
	preview := h.Must(keyed.PreviewImport(ctx, file))(t)
	assert.Equal(t, []any{"ready", api.ImportTally{Created: 3}, api.ImportTally{Created: 120}}, []any{preview.Status, preview.Stores, preview.Products})
	assert.Equal(t, preview.ID, h.Must(keyed.PreviewImport(ctx, file))(t).ID)
	h.Refused(t, h.ErrorOf(keyed.PreviewImport(ctx, lines("sku,name"))), http.StatusUnprocessableEntity, "idempotency_key_reused")
	changes := h.Must(owner.ImportChanges(ctx, preview.ID))(t)
	require.Len(t, changes, 123)
	assert.Equal(t, []any{"product", "create", "B3", "P40", 41}, []any{changes[122].Kind, changes[122].Action, changes[122].ExternalID, changes[122].Sku, changes[122].Row})
	assert.Contains(t, changes[122].Fields, mainapi.ImportDifference{Field: "list_price", New: "9900"})
	assert.Empty(t, storesOf(t, owner), "a preview stores nothing else")
	h.Refused(t, h.ErrorOf(w.Seller().StartImport(ctx, preview.ID)), http.StatusNotFound, "")

	applied := h.Must(owner.With("Idempotency-Key", "second").ApplyImport(ctx, preview.ID))(t)
	assert.Equal(t, []any{"applied", 123, 123}, []any{applied.Status, applied.Done, applied.Total})
	assert.Equal(t, "applied", h.Must(owner.StartImport(ctx, preview.ID))(t).Status)
	stores := storesOf(t, owner)
	require.Len(t, stores, 3)
	assert.Equal(t, []any{"B2", "2호점", "draft", api.EveryDay("09:00", "16:00", "18:00", "19:00")}, []any{stores[1].ExternalID, stores[1].Name, stores[1].Status, stores[1].Hours})
	products := productsOf(t, owner, stores[1].ID)
	require.Len(t, products, 40)
	assert.Equal(t, []any{"P1", int64(9900), 30, []string{"dairy", "wheat"}}, []any{products[0].Sku, products[0].ListPrice, products[0].DiscountPercent, products[0].Allergens})

	again := h.Must(owner.Import(ctx, file))(t)
	assert.Equal(t, []api.ImportTally{{Unchanged: 3}, {Unchanged: 120}}, []api.ImportTally{again.Stores, again.Products})
	assert.Equal(t, stores, storesOf(t, owner))
	assert.Equal(t, products, productsOf(t, owner, stores[1].ID))
}

func TestAFileWithErrorsNamesEachCellAndCannotBeApplied(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop(coded("A"))
	file := lines("봄 메뉴", "", "store,sku,name,category,list_price,discount_percent,daily_quantity,allergens,원가",
		"A,good,Bread,bakery,9900,30,5,,1", "A,8.80123E+12,Bread,bakery,9.900,0.3,5,-,1", "Z,x,Bread,bakery,9900,30,5,,1", "A,good,Bun,bakery,9900,30,5,,1", "A,y,,bakery,5,30,5,,1")

	assert.Equal(t, []string{"B5 lost_digits", "E5 not_a_number", "F5 not_a_percentage", "H5 unclear_allergens", "A6 unknown_store", "B7 repeated_row", "C8 required", "E8 invalid"},
		errorsIn(t, shop.Client, file))
	preview := h.Must(shop.PreviewImport(ctx, file))(t)
	require.Len(t, preview.Warnings, 1)
	assert.Equal(t, []string{"I", "원가", "unknown_heading"}, []string{preview.Warnings[0].Column, preview.Warnings[0].Value, preview.Warnings[0].Code})
	h.Refused(t, h.ErrorOf(shop.StartImport(ctx, preview.ID)), http.StatusConflict, "import_has_errors")
	assert.Empty(t, productsOf(t, shop.Client, shop.ID))

	h.Refused(t, h.ErrorOf(shop.PreviewImport(ctx, lines("a,b", "1,2"))), http.StatusUnprocessableEntity, "headings_not_found")
	h.Refused(t, h.ErrorOf(shop.PreviewImport(ctx, []byte("\xd0\xcf\x11\xe0\x00\x00"))), http.StatusUnprocessableEntity, "unreadable_file")
	h.Refused(t, h.ErrorOf(shop.PreviewImport(ctx, h.Must(api.Workbook(storeRows(w, 100), productRows(200)))(t))), http.StatusRequestEntityTooLarge, "import_too_large")
}

func TestAnImportSellsAndWarnsAsSingleEditsDo(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, buyer, other := w.OpenShop(coded("A")), w.Customer(), w.Customer()
	buyer.Buy(shop.Sell(withSKU("bread", 5)), 1)
	other.Buy(shop.Sell(withSKU("bun", 5)), 1)

	h.Must(shop.Import(ctx, lines("store,sku,allergens", "A,bread,땅콩")))(t)
	h.Must(shop.Import(ctx, lines("store,sku,name,category,list_price,discount_percent,daily_quantity", "A,new,Scone,dessert,3000,50,2")))(t)

	assert.Contains(t, kindsTold(t, buyer.Client), "allergen_added")
	assert.NotContains(t, kindsTold(t, other.Client), "allergen_added")
	products := productsOf(t, shop.Client, shop.ID)
	require.Len(t, products, 3)
	assert.Equal(t, []any{"Bread bag", []string{"peanut"}, `"2"`, `"1"`}, []any{products[0].Name, products[0].Allergens, products[0].Etag, products[1].Etag})
	assert.Equal(t, h.Units{Quantity: 2}, h.Item{ID: products[2].ID, Shop: shop}.Units())
}

func TestAPreviewIsRefusedOnceItsOutcomeWouldDiffer(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop(coded("A"))
	shop.Sell(withSKU("bread", 5))
	shop.Sell(withSKU("bun", 5))
	file := lines("store,sku,list_price", "A,bread,5000", "A,bun,6000")
	bun := productsOf(t, shop.Client, shop.ID)[1]

	stale := h.Must(shop.PreviewImport(ctx, file))(t)
	bun.ListPrice = 7000
	editProduct(t, shop, bun)
	outcome := h.Must(shop.ApplyImport(ctx, stale.ID))(t)
	assert.Equal(t, []string{"failed", "import_outdated"}, []string{outcome.Status, outcome.Failure})
	assert.EqualValues(t, 9900, productsOf(t, shop.Client, shop.ID)[0].ListPrice)

	fresh := h.Must(shop.PreviewImport(ctx, file))(t)
	bun.Name = "Renamed meanwhile"
	editProduct(t, shop, bun)
	assert.Equal(t, "applied", h.Must(shop.ApplyImport(ctx, fresh.ID))(t).Status)
	bun = productsOf(t, shop.Client, shop.ID)[1]
	assert.Equal(t, []any{"Renamed meanwhile", int64(6000)}, []any{bun.Name, bun.ListPrice})
}

func TestStaffImportOnlyWhatTheirRoleAllows(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop(coded("A"))
	shop.OpenBranch(coded("B"))
	manager := shop.Hire("manager")

	for _, counter := range []api.Client{shop.Hire("counter"), shop.Till("counter")} {
		h.Refused(t, h.ErrorOf(counter.PreviewImport(ctx, lines("external_id,name", "A,Mine"))), http.StatusForbidden, "wrong_role")
		h.Refused(t, counter.Do(ctx, http.MethodGet, w.Main("/seller/exports/stores.csv"), nil, http.StatusOK), http.StatusForbidden, "wrong_role")
	}
	for i, client := range []api.Client{manager, shop.Till("manager")} {
		assert.Equal(t, []string{"B2 not_allowed", "A3 not_allowed"}, errorsIn(t, client, lines("external_id,registration_number", "A,123-45-67891", "B,")))
		assert.Equal(t, api.ImportTally{Changed: 1}, h.Must(client.Import(ctx, lines("external_id,introduction", fmt.Sprint("A,Edit ", i))))(t).Stores)
		assert.Equal(t, 2, strings.Count(bodyOf(t, client, w.Main("/seller/exports/stores.csv")), "\r\n"), "the headings and one store")
	}
	assert.Equal(t, "Edit 1", storesOf(t, shop.Client)[0].Introduction)

	preview := h.Must(manager.PreviewImport(ctx, lines("external_id,name", "A,Mine")))(t)
	require.NoError(t, shop.Do(ctx, http.MethodDelete, w.Main("/seller/members/%s", idOf(t, manager)), nil, http.StatusNoContent))
	h.Refused(t, h.ErrorOf(manager.ImportChanges(ctx, preview.ID)), http.StatusNotFound, "")
	h.Refused(t, h.ErrorOf(manager.StartImport(ctx, preview.ID)), http.StatusNotFound, "")
}

func TestAnExportImportsAsNoChangeAndCarriesNoFormula(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop(func(s *api.Store) {
		s.Name, s.Introduction, s.Holidays, s.Address.PostalCode = "=1+1", "Ours:\n- fresh\n- \"cheap\"; =2", []string{"2030-01-01", "2030-02-02"}, "04011"
		s.Hours[2].Close, s.Address.Lng = "02:00", -122.41941550000001
	})
	branch := shop.OpenBranch(coded("007"))
	for i, name := range []string{"=cmd()", "+82", "-5", "@home", "'quoted'", "'=both", "#N/A", "_x0041_"} {
		product := withSKU([]string{"", "00" + fmt.Sprint(i), "880123456789" + fmt.Sprint(i)}[i%3], 5)
		product.Name = name
		shop.Sell(product)
		branch.Sell(product)
	}

	for _, language := range []string{"ko", "en"} {
		for file, unchanged := range map[string][2]int{"stores.csv": {2, 0}, "products.csv": {0, 16}, "catalog.xlsx": {2, 16}} {
			preview := h.Must(shop.PreviewImport(ctx, []byte(bodyOf(t, shop.Client, w.Main("/seller/exports/%s?language=%s", file, language)))))(t)
			assert.Equal(t, []any{api.ImportTally{Unchanged: unchanged[0]}, api.ImportTally{Unchanged: unchanged[1]}, 0, 0},
				[]any{preview.Stores, preview.Products, preview.Errors, len(preview.Warnings)}, "%s in %s", file, language)
		}
	}
	exported := bodyOf(t, shop.Client, w.Main("/seller/exports/products.csv?store_ids=%s", branch.ID))
	assert.True(t, strings.HasPrefix(exported, "\ufeff지점 코드,가게 이름,상품 코드,"), exported)
	assert.Contains(t, exported, "'007,Mangwon Bakery,'001,'+82,베이커리,9900,")
	assert.NotContains(t, exported, shop.ID)

	newcomer := w.Seller()
	template := h.Must(newcomer.Import(ctx, []byte(bodyOf(t, newcomer, w.Main("/seller/exports/catalog.xlsx?template=true")))))(t)
	assert.Equal(t, []api.ImportTally{{Created: 1}, {Created: 1}}, []api.ImportTally{template.Stores, template.Products})
}

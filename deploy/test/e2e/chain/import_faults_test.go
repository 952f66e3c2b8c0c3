package chain

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnImportThatIsCutShortShowsNothingAndIsMadeAgain(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop(coded("A"))
	bread := shop.Sell(withSKU("bread", 5))
	last := shop.OpenBranch(coded("Z"))
	preview := h.Must(shop.PreviewImport(ctx, h.Must(api.Workbook(storeRows(w.World, 2), productRows(3)))(t)))(t)
	next := h.Must(shop.PreviewImport(ctx, lines("external_id,name", "A,Renamed")))(t)
	obstacle := h.Must(w.SQL(devstack.MainBackend).Begin(ctx))(t)
	defer obstacle.Rollback(ctx) //nolint:errcheck // It has ended unless the test fails.
	h.Must(obstacle.Exec(ctx, "SELECT FROM stores WHERE id = $1 FOR NO KEY UPDATE", last.ID))(t)

	h.Must(shop.StartImport(ctx, preview.ID))(t)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, 11, h.Must(shop.GetImport(ctx, preview.ID))(c).Done, "all but the last store's products")
	})
	h.Refused(t, h.ErrorOf(shop.StartImport(ctx, next.ID)), http.StatusConflict, "import_under_way")
	var tills sync.WaitGroup
	for range 30 { // More than there are connections. They wait for the store's lock, which the import has.
		tills.Go(func() { _, _ = shop.SetStock(ctx, shop.ID, time.Time{}, api.Count{Sku: "bread", Available: 5}) })
	}
	const waiting = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
	w.AwaitSQL(devstack.MainBackend, "SELECT ("+waiting+") > 1")
	w.Customer().Buy(bread, 1)
	var held int
	require.NoError(t, w.SQL(devstack.MainBackend).QueryRow(ctx, waiting).Scan(&held))
	assert.LessOrEqual(t, held, 1+5, "the import, and a quarter of at most 20 connections")
	w.Kill(string(devstack.MainBackend))
	tills.Wait()
	require.NoError(t, obstacle.Rollback(ctx))
	w.AwaitCount(devstack.MainBackend, 2, "stores WHERE seller_id = (SELECT seller_id FROM stores WHERE id = $1)", shop.ID)
	w.AwaitCount(devstack.MainBackend, 1, "products WHERE store_id = $1", shop.ID)
	h.Must(w.SQL(devstack.MainBackend).Exec(ctx, "UPDATE imports SET leased_until = now() WHERE id = $1", preview.ID))(t) // Saves the wait.
	w.Start(string(devstack.MainBackend))

	assert.Equal(t, "applied", h.Must(shop.ApplyImport(ctx, preview.ID))(t).Status)
	assert.Len(t, storesOf(t, shop.Client), 4)
	assert.Len(t, productsOf(t, shop.Client, shop.ID), 4)

	w.Pass(day + time.Minute)
	h.Refused(t, h.ErrorOf(shop.StartImport(ctx, next.ID)), http.StatusNotFound, "")
}

func TestARefusalAtTheLastStoreUndoesTheWholeImport(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop(coded("A"))
	last := shop.OpenBranch(coded("B"))
	shop.OpenBranch(coded("hidden")) // The key does not know of this store, so its preview finds nothing wrong.
	key := w.As(h.Must(shop.CreateAPIKey(ctx, "Head office", "manager", shop.ID, last.ID))(t).Secret)
	before := storesOf(t, shop.Client)

	outcome, _ := key.Import(ctx, lines("store_id,external_id,name", shop.ID+",A,Renamed", last.ID+",hidden,Renamed"))

	assert.Equal(t, []string{"failed", "external_id_taken"}, []string{outcome.Status, outcome.Failure})
	assert.Equal(t, before, storesOf(t, shop.Client))
}

func TestCustomersBuyWhileALargeImportApplies(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	stores, products := h.Size(4, 99), h.Size(100, 200)
	shop, customer := w.OpenShop(coded("A")), w.Customer()
	bread := shop.Sell(withSKU("P1", 1000))
	rows := productRows(products)
	step := func(name string, file []byte) {
		began := time.Now()
		preview := h.Must(shop.PreviewImport(ctx, file))(t)
		previewed := time.Now()
		var slowest time.Duration
		for preview = h.Must(shop.StartImport(ctx, preview.ID))(t); preview.Status == "applying"; preview = h.Must(shop.GetImport(ctx, preview.ID))(t) {
			placed := time.Now()
			order := customer.Hold(bread, 1)
			slowest = max(slowest, time.Since(placed))
			h.Must(customer.CancelOrder(ctx, order.ID))(t)
			<-time.After(100 * time.Millisecond) // A customer's pace, within the rate limit.
		}
		assert.Equal(t, "applied", preview.Status)
		t.Logf("%s %d: preview %v, applying %v, slowest order %v", name, preview.Total, previewed.Sub(began), time.Since(previewed), slowest)
	}

	step("creating", h.Must(api.Workbook(storeRows(w.World, stores), rows))(t))
	for _, row := range rows[1:] {
		row[len(row)-1] = "밀, 우유, 달걀"
	}
	step("adding an allergen to", h.Must(api.Workbook(rows))(t))
	step("an export", []byte(bodyOf(t, shop.Client, w.Main("/seller/exports/catalog.xlsx"))))

	w.AwaitCount(devstack.MainBackend, (stores+1)*products, "products JOIN stores s ON s.id = store_id WHERE 'egg' = ANY (allergens) AND seller_id = $1", idOf(t, shop.Client))
	assert.Len(t, h.Must(shop.Dashboard(ctx, shop.ID))(t).Offers, products)
}

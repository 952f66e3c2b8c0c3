package marketplace

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestNamesStayTextInSpreadsheetsMailAndAnswers(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	const markup = "<script>alert(1)</script>"
	shop := w.OpenShop(func(store *api.Store) { store.Name = markup })
	names := []string{"=1+1", markup, "The \"big\", 'fresh' bag", "'); DROP TABLE orders; --", "망원동 소금빵"}

	for _, name := range names {
		customer := w.Customer()
		order := customer.Buy(shop.Sell(breadNamed(name)), 1)
		assert.Equal(t, name, order.Lines[0].Name)

		sent := awaitMails(t, w, me(t, customer.Client).Email, 1)[0]
		assert.Equal(t, "결제 완료: "+markup, subject(sent))
		assert.Contains(t, sent.Text, name)
		assert.NotContains(t, sent.HTML, "<script")
	}

	assert.Equal(t, []string{"'=1+1", names[1], names[2], "'); DROP TABLE orders;' --", names[4]},
		column(t, shop, report(w, shop, "settlement.csv"), "product"))
	front := h.Must(w.Send(ctx, http.MethodGet, w.Main("/stores/%s", shop.ID), nil))(t)
	assert.Contains(t, front.Header.Get("Content-Type"), "application/json")
	assert.Equal(t, "nosniff", front.Header.Get("X-Content-Type-Options"))
}

func TestASearchForAWildcardFindsOnlyThatCharacter(t *testing.T) {
	w, district := h.Shared(t), unique()
	shops := map[string]string{}
	for _, name := range []string{"100% rye", "rye_bun", `rye\roll`, "rye's"} {
		shop := w.OpenShop(func(store *api.Store) { store.Address.Bname = district })
		shop.Sell(breadNamed(name))
		shops[name] = shop.ID
	}

	for text, name := range map[string]string{"%": "100% rye", "_": "rye_bun", `\`: `rye\roll`, "e's": "rye's"} {
		assert.Equal(t, []string{shops[name]}, search(t, w.Client, "bname="+district+"&q="+url.QueryEscape(text)), text)
	}
}

func TestANameMustBeVisibleAndOnOneLine(t *testing.T) {
	shop := h.Shared(t).OpenShop()
	for _, name := range []string{"Two\nlines", "\u200e\u200b", "\u3164"} {
		h.Refused(t, h.ErrorOf(shop.CreateProduct(t.Context(), shop.ID, breadNamed(name))), http.StatusUnprocessableEntity, "invalid_input")
	}
}

func TestAStoreIsTakenAsPeopleTypeAndPasteIt(t *testing.T) {
	w := h.Shared(t)
	typed := w.StoreDetails()
	typed.Phone, typed.TimeZone, typed.Holidays = "\u202a02-555-0100\u202c", "asia/seoul", []string{"2031.1.1", "2031. 2. 3."}
	typed.Hours = api.EveryDay("900", "1800", "\u200e19:30", "2000")

	saved := h.Must(w.Seller().CreateStore(t.Context(), typed))(t)

	assert.Equal(t, []any{"02-555-0100", "Asia/Seoul", []string{"2031-01-01", "2031-02-03"}}, []any{saved.Phone, saved.TimeZone, saved.Holidays})
	assert.Equal(t, api.EveryDay("09:00", "18:00", "19:30", "20:00"), saved.Hours)
}

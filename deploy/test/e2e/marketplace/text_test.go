package marketplace

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestNamesStayTextInSpreadsheetsMailAndAnswers(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	const markup = "<script>alert(1)</script>"
	shop := w.OpenShop(func(store *api.Store) { store.Name = markup })
	names := []string{"=1+1", markup, "The \"big\", 'fresh'\nbag", "'); DROP TABLE orders; --", "망원동 소금빵"}

	for _, name := range names {
		customer := w.Customer()
		order := customer.Buy(shop.Sell(breadNamed(name)), 1)
		assert.Equal(t, name, order.Lines[0].Name)

		sent := awaitMails(t, w, me(t, customer.Client).Email, 1)[0]
		assert.Equal(t, "결제 완료: "+markup, subject(sent))
		assert.Contains(t, sent.Text, strings.ReplaceAll(name, "\n", " "))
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

	for text, name := range map[string]string{"%": "100% rye", "_": "rye_bun", `\`: `rye\roll`, "'": "rye's"} {
		assert.Equal(t, []string{shops[name]}, search(t, w.Client, "bname="+district+"&q="+url.QueryEscape(text)), text)
	}
}

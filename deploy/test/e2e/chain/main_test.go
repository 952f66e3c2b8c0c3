// Package chain tests what a business with staff, branches and tills does.
package chain

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const day = 24 * time.Hour

func TestMain(m *testing.M) { h.Main(m) }

func withSKU(sku string, quantity int) api.Product {
	product := h.Bread(quantity)
	product.Sku = sku
	return product
}

func bodyOf(t *testing.T, client api.Client, address string) string {
	t.Helper()
	answer := h.Must(client.Send(t.Context(), http.MethodGet, address, nil))(t)
	require.NoError(t, answer.Err(http.StatusOK))
	return string(answer.Body)
}

func idOf(t *testing.T, client api.Client) string {
	t.Helper()
	return h.Must(client.Me(t.Context()))(t).ID
}

// kindsTold returns the kinds of the account's notices, newest first.
func kindsTold(t *testing.T, client api.Client) (kinds []string) {
	t.Helper()
	for _, notice := range h.Must(api.All[struct{ Kind string }](t.Context(), client, client.Main("/me/notices")))(t) {
		kinds = append(kinds, notice.Kind)
	}
	return kinds
}

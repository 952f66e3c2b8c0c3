// Package support tests what follows a sale that went badly, and the operators who deal with it.
package support

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const day = 24 * time.Hour

func TestMain(m *testing.M) { h.Main(m) }

// priced sells for that many won.
func priced(name string, price int64) api.Product {
	product := h.Bread(20)
	product.Name, product.ListPrice, product.DiscountPercent, product.Allergens = name, 2*price, 50, []string{}
	return product
}

func autoAccept(store *api.Store) { store.AutoAccept = true }

func collect(t *testing.T, customer *h.Customer, item h.Item, quantity int) api.Order {
	t.Helper()
	order := customer.Buy(item, quantity)
	h.Must(item.Shop.Redeem(t.Context(), item.Shop.ID, order.PickupCode))(t)
	return order
}

func operatorWithRole(t *testing.T, w *h.World, role string) (api.Client, api.Operator) {
	t.Helper()
	added := h.Must(w.Operator.AddOperator(t.Context(), role+"-"+rand.Text(), role))(t)
	return w.As(added.Token), added
}

// awaitRefunded waits until the gateway has paid that much back, and the order says so.
func awaitRefunded(t *testing.T, w *h.World, customer *h.Customer, order api.Order, total int64) (found api.Order) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		found = h.Must(customer.Order(t.Context(), order.ID))(c)
		assert.Equal(c, api.Refund{Status: api.RefundCompleted, Amount: total, Refunded: total}, found.Refund)
	})
	assert.Equal(t, total, w.BooksOf(order).Refunded)
	return found
}

// notices returns the texts of the account's notices by their kind.
func notices(t *testing.T, client api.Client) map[string][]string {
	t.Helper()
	texts := map[string][]string{}
	for _, notice := range h.Must(api.All[struct{ Kind, Text string }](t.Context(), client, client.Main("/me/notices")))(t) {
		texts[notice.Kind] = append(texts[notice.Kind], notice.Text)
	}
	return texts
}

func awaitComplaint(t *testing.T, w *h.World, id, status string) (found api.SupportComplaint) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		found = h.Must(api.Get[api.SupportComplaint](t.Context(), w.Operator, w.Ops("/complaints/%s", id)))(c)
		assert.Equal(c, status, found.Status)
	})
	return found
}

func bodyOf(t *testing.T, client api.Client, address string) string {
	t.Helper()
	answer := h.Must(client.Send(t.Context(), http.MethodGet, address, nil))(t)
	require.NoError(t, answer.Err(http.StatusOK))
	return string(answer.Body)
}

// logOf returns the operator's entries in a service's log, newest first.
func logOf(t *testing.T, w *h.World, service, operator string) (lines []string) {
	t.Helper()
	for _, entry := range h.Must(api.All[struct{ Operator, Action, Input, Outcome string }](t.Context(), w.Operator, service+"/api/ops/actions"))(t) {
		if entry.Operator == operator {
			lines = append(lines, strings.Join([]string{entry.Action, entry.Outcome}, ": "))
		}
	}
	return lines
}

func withdraw(t *testing.T, client api.Client) {
	t.Helper()
	assert.Less(t, h.Must(client.Send(t.Context(), http.MethodPost, client.Main("/me/withdrawal"), nil))(t).Status, 300)
}

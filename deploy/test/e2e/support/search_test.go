package support

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestOperatorsFindThingsAsPeopleSayThemMaskedAndOnTheRecord(t *testing.T) {
	w, ctx, mark := h.Isolated(t), t.Context(), strings.ToLower(rand.Text()[:8])
	shop := w.OpenShop(func(s *api.Store) { s.Name, s.Registration.Number = "소금집 "+mark, "2208162517" })
	person := h.Stranger(api.Customer)
	person.Email = new("Buyer." + mark + "@example.com")
	customer := w.CustomerAs(person)
	id := h.Must(customer.Me(ctx))(t).ID
	require.NoError(t, customer.Do(ctx, http.MethodPut, w.Main("/me/profile"), map[string]string{"nickname": "빵 " + mark, "phone": "010-9876-5432"}, http.StatusOK))
	order := collect(t, customer, shop.Sell(h.Bread(1)), 1)
	desk, operator := operatorWithRole(t, w.World, "support")

	found := func(typed string) (ids []string) {
		results := h.Must(desk.Search(ctx, typed))(t)
		for _, o := range results.Orders {
			ids = append(ids, o.ID)
		}
		for _, c := range results.Customers {
			ids = append(ids, c.ID)
			assert.Equal(t, [3]string{"빵***", "Bu***@example.com", "***-5432"}, [3]string{c.Nickname, c.Email, c.Phone})
		}
		for _, s := range results.Stores {
			ids = append(ids, s.ID)
		}
		return ids
	}
	findsTheOrder := func() {
		for _, typed := range []string{
			strings.ToUpper(order.ID), " " + strings.ToLower(order.PaymentID), strings.ReplaceAll(order.Number, "-", " "), "#" + order.Number,
			strings.ToLower(order.PickupCode[:4] + "-" + order.PickupCode[4:]),
		} {
			assert.Equal(t, []string{order.ID}, found(typed), typed)
		}
	}
	findsTheOrder()
	for _, typed := range []string{id, "buyer." + mark + "@EXAMPLE.com ", "01098765432", "+82 10 9876 5432", "빵" + strings.ToUpper(mark[:5]), norm.NFD.String("빵 " + mark)} {
		assert.Equal(t, []string{id}, found(typed), typed)
	}
	for _, typed := range []string{shop.ID, "220 81 62517", mark + " 소금"} {
		assert.Equal(t, []string{shop.ID}, found(typed), typed)
	}
	for _, typed := range []string{"%", "_", "'; --", "010-9876-0000", strings.Repeat("x", 200)} {
		assert.Empty(t, found(typed), typed)
	}
	h.Refused(t, h.ErrorOf(desk.Search(ctx, " ")), http.StatusUnprocessableEntity, "invalid_input")

	for _, path := range []string{"/accounts/" + id, "/accounts/" + id + "/orders", "/orders/" + order.ID + "?contact=false"} {
		assert.NotContains(t, bodyOf(t, desk, w.Ops("%s", path)), "9876-5432")
	}
	assert.Empty(t, logOf(t, w.World, w.MainURL, operator.Name))
	for _, path := range []string{"/accounts/" + id + "/contact", "/orders/" + order.ID, "/stores/" + shop.ID + "/orders"} {
		assert.Contains(t, bodyOf(t, desk, w.Ops("%s", path)), "010-9876-5432")
	}
	assert.Equal(t, slices.Repeat([]string{"view the contact details of " + id + ": done"}, 3), logOf(t, w.World, w.MainURL, operator.Name))

	w.Pass(8 * day)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", order.ID)
	findsTheOrder()
	assert.Contains(t, bodyOf(t, desk, w.Ops("/accounts/%s/orders", id)), order.ID)
}

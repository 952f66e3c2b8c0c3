//go:build upgrade

package upgrade

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAHomeKeepsItsDataAndFinishesItsWork(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		home := fill(t, h.Released(t, r.commit))
		work := home.beginWork()
		answers := home.readEverything(work)
		work.interrupt()
		home.assertNothingIsEmpty(r)

		home.w.Upgrade()

		assertOnly(t, r.corrections, answers.changes())
		home.assertCorrectionsKeepTheRest()
		work.assertFinished()
		home.assertCredentialsWork()
		home.assertNullListsAreTaken()
		home.w.AwaitQuiet()
		assert.Empty(t, h.Must(home.w.Operator.Audit(t.Context()))(t).Violations, "also for the orders that are excused")
	})
}

// assertCorrectionsKeepTheRest covers what the exceptions for an order's customer and for the cafe's settlement would let through.
func (m *home) assertCorrectionsKeepTheRest() {
	t, ctx, cafe := m.t, m.t.Context(), m.suspended
	open := h.Must(api.Get[object](ctx, m.bakery.Client, m.w.Main("/seller/stores/%s/orders/%s", m.bakery.ID, m.toCollect.ID)))(t)
	assert.NotEmpty(t, open["customer"])

	type figures struct{ Gross, Refunded int64 }
	var want, got figures
	for _, order := range m.orders {
		if order.StoreID == cafe.ID { // Each was paid, and has been refunded as a no-show or for the suspension.
			want = figures{want.Gross + order.Total, want.Refunded + order.Total}
		}
	}
	period := fmt.Sprintf("from=%s&to=%s", m.orders[0].BusinessDate, m.toCollect.BusinessDate)
	for _, day := range h.Must(api.Get[struct{ Days []figures }](ctx, cafe.Client, m.w.Main("/seller/stores/%s/settlement?%s", cafe.ID, period)))(t).Days {
		got = figures{got.Gross + day.Gross, got.Refunded + day.Refunded}
	}
	assert.Equal(t, want, got)
	assert.NotZero(t, got)
}

// assertCredentialsWork covers what clients hold besides their access tokens, which have made every read.
func (m *home) assertCredentialsWork() {
	t, w, ctx := m.t, m.w, m.t.Context()
	for _, p := range []person{m.regular, m.newcomer} {
		renewed := h.Must(w.Refresh(ctx, p.tokens.RefreshToken))(t)
		assert.Equal(t, p.id, h.Must(w.As(renewed.AccessToken).Me(ctx))(t).ID)
	}
	h.Refused(t, h.ErrorOf(w.Refresh(ctx, m.signedOut.RefreshToken)), http.StatusUnauthorized, "invalid_refresh_token")
	assert.Equal(t, m.withdrawn.id, m.signIn(m.withdrawn.Person).id, "signing in restores the account")
	assert.NotEqual(t, m.erased.id, m.signIn(m.erased.Person).id)

	units := m.bread.Units()
	for _, write := range m.keyed {
		again := h.Must(write.client.Send(ctx, http.MethodPost, write.URL, api.Raw(write.Sent)))(t)
		require.NoError(t, again.Err(write.Status))
		assert.Empty(t, losses(write.URL, parse(t, write.Body), parse(t, again.Body)))
	}
	assert.Equal(t, units, m.bread.Units(), "a repeated write moves nothing")
	assert.Equal(t, api.Completed, h.Must(m.bakery.Redeem(ctx, m.bakery.ID, m.toCollect.PickupCode))(t).Status)
}

// assertNullListsAreTaken writes as the first release's documents allowed, and as Go writes an empty list.
func (m *home) assertNullListsAreTaken() {
	store, product := m.w.Main("/seller/stores/%s", m.bakery.ID), m.w.Main("/seller/stores/%s/products/%s", m.bakery.ID, m.salad.ID)
	for address, lists := range map[string][]string{
		store: {"holidays"}, product: {"markdowns", "nutrition_tags"}, m.w.Main("/me/profile"): {"allergens", "menus", "nutrition", "toppings"},
	} {
		client := m.regular.Client
		if strings.HasPrefix(address, store) {
			client = m.bakery.Client
		}
		body := h.Must(api.Get[object](m.t.Context(), client, address))(m.t)
		for _, list := range lists {
			body[list] = nil
		}
		saved := parse(m.t, m.send(client, http.MethodPut, address, body).Body).(object)
		for _, list := range lists {
			assert.Equal(m.t, []any{}, saved[list], list)
		}
	}
	m.send(m.bakery.Client, http.MethodPost, store+"/orders/"+m.toCollect.ID+"/refund", object{"lines": nil})
	assert.Equal(m.t, m.toCollect.Total, m.regular.AwaitRefund(m.toCollect, api.RefundCompleted).Refund.Refunded)
}

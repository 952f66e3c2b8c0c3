package marketplace

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// exportOf returns a person's export as text, and its sections.
func exportOf(t *testing.T, c api.Client) (string, map[string][]map[string]any) {
	t.Helper()
	whole := h.Must(api.Get[json.RawMessage](t.Context(), c, c.Main("/me/export")))(t)
	var export struct{ Data map[string][]map[string]any }
	require.NoError(t, json.Unmarshal(whole, &export))
	return string(whole), export.Data
}

func TestAnExportHasWhatErasureTakesAndNothingOfAnyoneElse(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	const phone = "010-7345-9184"
	nickname, searched, cancelled, complained, answered, operatorsNote, street := unique(), unique(), unique(), unique(), unique(), unique(), unique()
	shop := w.OpenShop(func(store *api.Store) { store.Address.Street = street })
	bread, customer, other := shop.Sell(h.Bread(9)), w.Customer(), w.Customer()
	own := me(t, customer.Client)
	put(t, customer.Client, "/me/profile", profile{Nickname: nickname, Phone: phone}, http.StatusOK)
	put(t, customer.Client, "/me/favourites/"+shop.ID, nil, http.StatusNoContent)
	old := customer.Hold(bread, 1)
	h.Must(api.Post[api.Order](ctx, customer.Client, w.Main("/orders/%s/cancel", old.ID), api.RefundRequest{Reason: cancelled}))(t)
	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, shop, 0)
	awaitOffers(t, shop)
	recent, others := collect(t, customer, bread, 2), other.Buy(bread, 1)
	search(t, customer.Client, "q="+searched)
	h.Must(customer.Rate(ctx, recent.ID, 4))(t)
	complaint := h.Must(customer.Complain(ctx, recent.ID, "quality", complained))(t)
	h.Must(shop.Answer(ctx, complaint, answered))(t)
	h.Must(api.Post[any](ctx, w.Operator, w.Ops("/complaints/%s/notes", complaint.ID), map[string]string{"text": operatorsNote}))(t)
	h.Must(customer.Resolve(ctx, complaint))(t)
	h.Must(api.Post[any](ctx, w.Operator, w.Ops("/accounts/%s/block", own.ID), map[string]string{"reason": operatorsNote}))(t)
	key := h.Must(shop.CreateAPIKey(ctx, "Till", "counter", shop.ID))(t)

	whole, data := exportOf(t, customer.Client)
	personal := []string{own.Email, nickname, phone, searched, cancelled, complained, answered}
	for _, text := range personal {
		assert.Contains(t, whole, text)
	}
	for _, text := range []string{operatorsNote, others.ID, me(t, other.Client).ID, me(t, shop.Client).ID, "pickup_code", "digest", "token"} {
		assert.NotContains(t, whole, text)
	}
	assert.Equal(t, []any{old.ID, recent.ID}, each(data["orders"], func(o map[string]any) any { return o["id"] }), "the first is in the archive")
	for _, section := range []string{"account", "profile", "favourites", "ratings", "complaints", "blocks", "payments"} {
		require.Len(t, data[section], 1, section)
	}
	assert.EqualValues(t, recent.Total, data["payments"][0]["charged"])

	whole, data = exportOf(t, shop.Client)
	for _, text := range []string{street, answered, bread.ID, key.ID, shop.Merchant.ChannelKey} {
		assert.Contains(t, whole, text)
	}
	for _, text := range []string{key.Secret, shop.Merchant.APISecret, shop.Merchant.WebhookSecret, operatorsNote, own.ID, own.Email, nickname, complained} {
		assert.NotContains(t, whole, text)
	}
	assert.Empty(t, data["payments"])

	h.Must(withdraw(t, customer.Client))(t)
	w.Pass(week + time.Minute)
	awaitErased(t, w, personal...)
}

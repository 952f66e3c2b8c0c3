package marketplace

import (
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestPublishedTermsStopNewBusinessAndNothingThatIsUnderWay(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Spoil() // Nothing takes terms back.
	shop, buyer, first, second := w.OpenShop(), w.Customer(), w.Customer(), w.Customer()
	bread, lastBag := shop.Sell(h.Bread(9)), shop.Sell(h.Bread(1))
	toCollect, toCancel, held := buyer.Buy(bread, 1), buyer.Buy(lastBag, 1), buyer.Hold(bread, 1)
	h.Must(first.Wait(ctx, lastBag.ID, 1))(t)
	h.Must(second.Wait(ctx, lastBag.ID, 1))(t)
	invitation := h.Must(shop.Invite(ctx, "counter", "Evening shift", shop.ID))(t)
	till, newcomer := shop.Till("manager"), w.Seller()
	stopped := func(err error) { t.Helper(); h.Refused(t, err, http.StatusForbidden, "consent_required") }
	order := func(c *h.Customer) error { return h.ErrorOf(c.PlaceOrder(ctx, shop.ID, bread.Times(1))) }
	assert.Empty(t, h.Must(buyer.Consents(ctx))(t).Due)

	support := w.As(h.Must(w.Operator.AddOperator(ctx, unique(), "support"))(t).Token)
	h.Refused(t, h.ErrorOf(support.PublishDocument(ctx, "terms", "약관", "")), http.StatusForbidden, "wrong_role")
	keyed := w.Operator.With("Idempotency-Key", unique())
	terms := h.Must(keyed.PublishDocument(ctx, "terms", "첫 약관", "First terms"))(t)
	assert.Equal(t, terms, h.Must(keyed.PublishDocument(ctx, "terms", "첫 약관", "First terms"))(t))
	notice := h.Must(w.Operator.PublishDocument(ctx, "privacy", "처리방침", ""))(t)

	assert.True(t, h.Must(buyer.Me(ctx))(t).ConsentDue)
	stopped(order(buyer))
	stopped(h.ErrorOf(w.Customer().Wait(ctx, lastBag.ID, 1)))
	stopped(h.ErrorOf(newcomer.CreateStore(ctx, w.StoreDetails())))
	stopped(h.ErrorOf(newcomer.Join(ctx, invitation.Invitation)))
	stopped(h.ErrorOf(shop.Publish(ctx, shop.ID)))
	stopped(h.ErrorOf(till.Publish(ctx, shop.ID)))
	stopped(shop.With("Content-Type", "text/csv").Do(ctx, http.MethodPost, w.Main("/seller/imports"), api.Raw("name\nBread\n"), http.StatusCreated))

	h.Refused(t, h.ErrorOf(second.Agree(ctx, terms)), http.StatusUnprocessableEntity, "invalid_input")
	tooYoung := map[string]any{"terms": 1, "privacy": 1, "aged_14_or_older": false}
	h.Refused(t, second.Do(ctx, http.MethodPost, w.Main("/me/consents"), tooYoung, http.StatusOK), http.StatusUnprocessableEntity, "invalid_input")
	assert.Empty(t, h.Must(second.Consents(ctx))(t).Given)
	_, errs := h.AtOnce(4, func(int) (mainapi.LegalStanding, error) { return second.Agree(ctx, terms, notice) })
	require.NoError(t, errors.Join(errs...))
	assert.Len(t, h.Must(second.Consents(ctx))(t).Given, 3)

	// The buyer and the shop have agreed to nothing.
	buyer.PayFor(held)
	h.Must(shop.Accept(ctx, shop.ID, toCollect.ID))(t)
	h.Must(shop.Redeem(ctx, shop.ID, toCollect.PickupCode))(t)
	h.Must(buyer.CancelOrder(ctx, toCancel.ID))(t)
	buyer.AwaitFullRefund(toCancel)
	second.AwaitTurn()
	assert.Empty(t, first.Turns(t), "whoever has not agreed is passed over")
	h.Must(withdraw(t, first.Client))(t)

	newer := h.Must(w.Operator.PublishDocument(ctx, "terms", "둘째 약관", ""))(t)
	stopped(order(second))
	h.Refused(t, h.ErrorOf(second.Agree(ctx, terms)), http.StatusConflict, "terms_outdated")
	assert.Len(t, h.Must(second.Agree(ctx, newer))(t).Given, 4)
	require.NoError(t, order(second))
	h.Must(newcomer.Agree(ctx, newer, notice))(t)
	h.Must(newcomer.CreateStore(ctx, w.StoreDetails()))(t)

	for query, words := range map[string]string{"": "둘째 약관", "?version=1": "첫 약관"} {
		assert.Equal(t, words, h.Must(api.Get[mainapi.LegalDocument](ctx, w.Client, w.Main("/legal-documents/terms")+query))(t).Ko)
	}
	for _, change := range []string{"DELETE FROM legal_consents", "UPDATE legal_documents SET korean = ''"} {
		assert.ErrorContains(t, h.ErrorOf(w.SQL(devstack.MainBackend).Exec(ctx, change)), "append-only")
	}
}

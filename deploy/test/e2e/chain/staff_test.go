package chain

import (
	"bytes"
	"encoding/json"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnInvitationWorksOnceAndForAllItsStores(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, clerk, latecomer := w.OpenShop(), w.Seller(), w.Seller()
	branch, other := shop.OpenBranch(), shop.OpenBranch()
	h.Refused(t, h.ErrorOf(shop.Invite(ctx, "owner", "", shop.ID)), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, h.ErrorOf(shop.Invite(ctx, "counter", "", shop.ID, w.OpenShop().ID)), http.StatusNotFound, "not_found")

	invitation := h.Must(shop.Invite(ctx, "Counter", "Weekends", shop.ID, branch.ID))(t)
	assert.Equal(t, w.MainURL+"/seller#/join/"+invitation.Invitation, invitation.Link)
	h.Must(png.DecodeConfig(bytes.NewReader(invitation.QrCode)))(t)
	open := w.Main("/seller/stores/%s/invitations", branch.ID)
	assert.Contains(t, bodyOf(t, shop.Client, open), invitation.ID)
	assert.NotContains(t, bodyOf(t, shop.Client, open), invitation.Invitation)
	h.Refused(t, h.ErrorOf(shop.Join(ctx, invitation.Invitation)), http.StatusConflict, "already_owner")

	joined := h.Must(clerk.Join(ctx, " "+strings.ToLower(invitation.Link)+"\n"))(t)
	require.Len(t, joined, 2)
	assert.Equal(t, joined, h.Must(clerk.Join(ctx, invitation.Invitation))(t), "a repeat")
	h.Refused(t, h.ErrorOf(latecomer.Join(ctx, invitation.Invitation)), http.StatusConflict, "invitation_unusable")
	assert.NotContains(t, bodyOf(t, shop.Client, open), invitation.ID)
	roles := map[string]string{}
	for _, store := range h.Must(api.All[api.Store](ctx, clerk, w.Main("/seller/stores")))(t) {
		roles[store.ID] = store.Role
	}
	assert.Equal(t, map[string]string{shop.ID: "counter", branch.ID: "counter"}, roles)
	h.Refused(t, h.ErrorOf(clerk.Dashboard(ctx, other.ID)), http.StatusNotFound, "not_found")

	require.NoError(t, shop.Do(ctx, http.MethodDelete, w.Main("/seller/members/%s", idOf(t, clerk)), nil, http.StatusNoContent))
	h.Refused(t, h.ErrorOf(clerk.Join(ctx, invitation.Invitation)), http.StatusConflict, "invitation_unusable")
	assert.Empty(t, h.Must(api.All[api.Store](ctx, clerk, w.Main("/seller/stores")))(t))
}

func TestOfManyWhoOpenOneInvitationOneJoins(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	people := []api.Client{w.Seller(), w.Seller(), w.Seller(), w.Seller()}
	invitation := h.Must(shop.Invite(ctx, "manager", "", shop.ID))(t)

	h.AtOnce(len(people), func(i int) ([]api.Member, error) { return people[i].Join(ctx, invitation.Invitation) })

	assert.Len(t, h.Must(api.All[api.Member](ctx, shop.Client, w.Main("/seller/stores/%s/members", shop.ID)))(t), 1)
}

func TestAClerkWorksTheCounterAndSeesNoTakings(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	clerk, manager, till := shop.Hire("counter"), shop.Hire("manager"), shop.Till("counter")
	require.NoError(t, w.Operator.SetStoreCommission(ctx, shop.ID, api.Commission{BasisPoints: 1000}))
	bread, stream := shop.Sell(h.Bread(9)), h.Listen(t, clerk, w.Main("/me/events"))
	order := customer.Buy(bread, 3) // 20,790 won, with a fee of 2,079.
	_, streamed := stream.Next()

	h.Must(clerk.Accept(ctx, shop.ID, order.ID))(t)
	h.Must(manager.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{bread.Times(1)}}))(t)
	customer.AwaitRefund(order, api.RefundCompleted)
	h.Must(w.Operator.RefundAsOperator(ctx, order.ID, api.SupportRefund{Amount: 1234}))(t)
	seen := []string{streamed, bodyOf(t, clerk, w.Main("/me/notices")), bodyOf(t, clerk, w.Main("/seller/orders"))}
	for _, path := range []string{"/orders", "/orders/" + order.ID} {
		seen = append(seen, bodyOf(t, clerk, w.Main("/seller/stores/%s%s", shop.ID, path)))
	}
	board := h.Must(api.Get[struct {
		OpenOrders json.RawMessage `json:"open_orders"`
	}](ctx, clerk, w.Main("/seller/stores/%s/dashboard", shop.ID)))(t)
	redeemed := h.Must(till.With("Idempotency-Key", "once").Send(ctx, http.MethodPost, w.Main("/seller/stores/%s/pickups", shop.ID), map[string]string{"code": order.PickupCode}))(t)

	for _, text := range append(seen, string(board.OpenOrders), string(redeemed.Body)) {
		assert.Contains(t, text, order.ID)
		assert.NotRegexp(t, `"(total|fee\w*|vat|supply_value|unit_price|refunded_amount|refund_covered|\w*amount)":[1-9]|\d,\d{3}|\d ?(원|won)|"refund":\{`, text)
	}
	assert.Contains(t, bodyOf(t, manager, w.Main("/me/notices")), `"amount":20790`)
	assert.Equal(t, []string{"order_collected", "store_order_refunded", "order_received"}, kindsTold(t, clerk))
	h.Refused(t, clerk.Do(ctx, http.MethodGet, w.Main("/seller/settlement?from=2026-01-01&to=2026-01-02"), nil, http.StatusOK), http.StatusForbidden, "wrong_role")
	h.Refused(t, clerk.Do(ctx, http.MethodGet, w.Main("/me/events?candles_of=%s", shop.ID), nil, http.StatusOK), http.StatusForbidden, "wrong_role")

	var handed api.StoreOrder
	require.NoError(t, json.Unmarshal(redeemed.Body, &handed))
	assert.Equal(t, []string{"accepted: member The counter", "refund_requested: member The manager", "completed: api_key Till"}, whoActed(handed))
	assert.Equal(t, 2, handed.Lines[0].QuantityLeft)
	assert.NotContains(t, bodyOf(t, customer.Client, w.Main("/orders/%s", order.ID)), `"by"`)
	customer.AwaitRefund(order, api.RefundCompleted)
}

func whoActed(order api.StoreOrder) (lines []string) {
	for _, change := range order.Timeline {
		if change.By.ID != "" {
			lines = append(lines, strings.TrimSpace(change.Event+": "+change.By.Kind+" "+change.By.Name))
		}
	}
	return lines
}

func TestOnlyTheOwnerChangesTheRegistration(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	manager, address, details := shop.Hire("manager"), w.Main("/seller/stores/%s", shop.ID), w.StoreDetails()

	details.Introduction = "Since 1998"
	require.NoError(t, manager.Do(ctx, http.MethodPut, address, details, http.StatusOK))
	details.Registration = api.SampleRegistration
	h.Refused(t, manager.Do(ctx, http.MethodPut, address, details, http.StatusOK), http.StatusForbidden, "wrong_role")
	assert.NotContains(t, bodyOf(t, shop.Client, address), api.SampleRegistration.BusinessName)
	require.NoError(t, shop.Do(ctx, http.MethodPut, address, details, http.StatusOK))
}

func TestRemovalActsAtOnceAlsoOnOpenStreams(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	branch, manager := shop.OpenBranch(), shop.Hire("manager")
	h.Must(manager.Join(ctx, h.Must(shop.Invite(ctx, "manager", "", branch.ID))(t).Invitation))(t)
	bread, member := shop.Sell(h.Bread(9)), w.Main("/seller/stores/%s/members/%s", shop.ID, idOf(t, manager))
	customer.Buy(bread, 1)
	require.NotEmpty(t, kindsTold(t, manager))
	require.NoError(t, shop.Do(ctx, http.MethodPut, member, map[string]string{"role": "counter"}, http.StatusOK))
	assert.Empty(t, kindsTold(t, manager), "those notices had amounts")
	require.NoError(t, shop.Do(ctx, http.MethodPut, member, map[string]string{"role": "manager"}, http.StatusOK))
	notices := h.Listen(t, manager, w.Main("/me/events"))
	watching := h.Must(manager.Open(ctx, w.Main("/me/events?candles_of=%s", shop.ID)))(t) //nolint:bodyclose // The next line closes it.
	defer watching.Body.Close()

	require.NoError(t, shop.Do(ctx, http.MethodDelete, member, nil, http.StatusNoContent))
	unseen := customer.Buy(bread, 2)

	h.Refused(t, h.ErrorOf(manager.Accept(ctx, shop.ID, unseen.ID)), http.StatusNotFound, "not_found")
	h.Refused(t, h.ErrorOf(manager.PaymentInfo(ctx, shop.ID)), http.StatusNotFound, "not_found")
	assert.NotContains(t, string(h.Must(io.ReadAll(watching.Body))(t)), `"sold":3`, "the stream ends without the sale")
	elsewhere := customer.Buy(branch.Sell(h.Bread(1)), 1)
	_, next := notices.Next()
	assert.Contains(t, next, elsewhere.ID)
}

func TestAMemberWhoIsErasedLeavesTheStoreWholeAndNoName(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	manager, bread, till := shop.Hire("manager"), shop.Sell(h.Bread(9)), shop.Till("counter")
	order, managerID := customer.Buy(bread, 1), idOf(t, manager)
	unused := h.Must(shop.Invite(ctx, "counter", "", shop.ID))(t)
	require.NoError(t, manager.CloseStore(ctx, shop.ID, "Power cut"))
	customer.AwaitFullRefund(order)
	timeline := func() []string {
		return whoActed(h.Must(api.Get[api.StoreOrder](ctx, shop.Client, w.Main("/seller/stores/%s/orders/%s", shop.ID, order.ID)))(t))
	}
	assert.Contains(t, timeline(), "cancelled: member The manager")

	require.NoError(t, manager.Do(ctx, http.MethodPost, w.Main("/me/withdrawal"), nil, http.StatusAccepted))
	w.Pass(8 * day)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", managerID)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", order.ID)

	assert.Contains(t, timeline(), "cancelled: member")
	assert.Equal(t, "published", h.Must(api.Get[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s", shop.ID)))(t).Status)
	assert.Empty(t, h.Must(api.All[api.Member](ctx, shop.Client, w.Main("/seller/stores/%s/members", shop.ID)))(t))
	h.Refused(t, h.ErrorOf(w.Seller().Join(ctx, unused.Invitation)), http.StatusConflict, "invitation_unusable")

	clerk := shop.Hire("counter")
	require.NoError(t, shop.Do(ctx, http.MethodPost, w.Main("/me/withdrawal"), nil, http.StatusAccepted))
	h.Refused(t, h.ErrorOf(clerk.Dashboard(ctx, shop.ID)), http.StatusNotFound, "not_found")
	h.Refused(t, h.ErrorOf(till.Dashboard(ctx, shop.ID)), http.StatusUnauthorized, "unauthenticated")
	require.NoError(t, shop.Do(ctx, http.MethodDelete, w.Main("/me/withdrawal"), nil, http.StatusOK))
	h.Must(till.Dashboard(ctx, shop.ID))(t)
}

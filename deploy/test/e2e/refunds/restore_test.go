package refunds

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	mainDatabase    = "main-postgres"
	paymentDatabase = "payment-postgres"
)

type recovery struct {
	Repaired       []string            `json:"repaired"`
	UnknownCharges []api.UnknownCharge `json:"unknown_charges"`
}

func recoverSince(t *testing.T, w *h.IsolatedWorld, service devstack.Service, since time.Time) (report recovery) {
	t.Helper()
	done := w.Subcommand(service, "recover", "--since", since.Format(time.RFC3339))
	require.Zero(t, done.ExitCode, done)
	require.NoError(t, json.Unmarshal([]byte(done.Stdout), &report))
	return report
}

func decide(t *testing.T, w *h.IsolatedWorld, verb string, charge api.UnknownCharge) error {
	body := map[string]any{"store_id": charge.StoreID}
	if verb == "refund" {
		body["amount"] = charge.Amount
	}
	return w.Operator.Do(t.Context(), http.MethodPost, w.MainURL+"/api/ops/unknown-charges/"+charge.PaymentID+"/"+verb, body, http.StatusOK)
}

func awaitSoundBooks(t *testing.T, w *h.IsolatedWorld) {
	t.Helper()
	w.AwaitQuiet()
	h.Eventually(t, func(c *assert.CollectT) {
		report := h.Must(w.Operator.Audit(t.Context()))(c)
		assert.True(c, report.Holds, "%+v", report)
	})
	w.AssertNoDeadLetter()
}

func TestAfterARestoreEveryChargeIsASaleARefundOrNamed(t *testing.T) {
	w := h.Isolated(t)
	w.Corrupt() // The closing check needs every order, and a restore loses some.
	both := []string{mainDatabase, paymentDatabase}
	for _, older := range h.Size([][]string{both}, [][]string{{paymentDatabase}, {mainDatabase}, both}) {
		t.Log("restoring", older)
		tradeAndRestore(t, w, older)
	}
	t.Log("restoring mongodb")
	restoreTheHistory(t, w)
}

func tradeAndRestore(t *testing.T, w *h.IsolatedWorld, older []string) {
	ctx, losesOrders := t.Context(), older[0] == mainDatabase
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(30))
	buy := func() sale {
		s := sale{shop: shop, bread: bread, customer: w.Customer()}
		s.order = s.customer.Buy(bread, 3)
		return s
	}
	refunded, inConsole, byHand, payer := buy(), buy(), buy(), w.Customer()
	held := payer.Hold(bread, 1)
	shop.Inject(api.Faults{RateLimited: true})
	inConsole.refundOne(t)
	w.AwaitQuiet()
	since, restore := w.Time(), w.BackUp(older...)

	shop.Inject(api.Faults{RefuseRefunds: 1})
	inConsole.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	h.Must(w.RefundInConsole(ctx, inConsole.order.PaymentID, unitPrice, api.WithWebhook))(t)
	inConsole.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	shop.Inject(api.Faults{RefuseRefunds: 1})
	byHand.refundOne(t)
	byHand.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	h.Must(w.Operator.SettleRefund(ctx, w.MainURL, byHand.order.PaymentID, api.Settlement{}))(t)
	payer.PayFor(held)
	refunded.refundOne(t)
	refunded.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	eaten, cancelled := buy(), buy()
	shop.Inject(api.Faults{RateLimited: true})
	cancelled.cancel(t)
	w.AwaitQuiet()

	restore(older...)
	shop.Inject(api.Faults{})
	w.Start(mainBackend)
	w.Pass(6 * time.Minute)
	if losesOrders {
		payer.Await(held, api.Lapsed)
	}
	first := recoverSince(t, w, devstack.PaymentBackend, since)
	if len(older) == 2 { // Only the bank knows of the transfer now.
		done := w.Subcommand(devstack.PaymentBackend, "refunds", "settle", byHand.order.PaymentID, "--amount", fmt.Sprint(unitPrice), "--force", "--note", "Bank")
		require.Zero(t, done.ExitCode, done)
	}
	w.Start(paymentBackend)

	assert.Contains(t, first.Repaired, held.PaymentID)
	payer.Await(held, api.Paid)
	for _, s := range []sale{refunded, inConsole, byHand} {
		s.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	}
	lost := func(s sale) api.UnknownCharge {
		return api.UnknownCharge{PaymentID: s.order.PaymentID, StoreID: shop.ID, Amount: 3 * unitPrice}
	}
	unknown := map[string][]api.UnknownCharge{
		fmt.Sprint([]string{mainDatabase}):                  {lost(eaten)},
		fmt.Sprint([]string{mainDatabase, paymentDatabase}): {lost(eaten), lost(cancelled)},
	}[fmt.Sprint(older)]
	assert.ElementsMatch(t, unknown, first.UnknownCharges)
	assert.ElementsMatch(t, unknown, h.Must(w.Operator.Audit(ctx))(t).UnknownCharges)
	h.Refused(t, decide(t, w, "refund", lost(refunded)), http.StatusConflict, "charge_has_order")
	for i, charge := range unknown {
		for range 2 {
			require.NoError(t, decide(t, w, []string{"keep", "refund"}[i], charge))
		}
	}

	awaitBooks(t, w.World, cancelled.order, api.Books{Refunded: 3 * unitPrice, RefundCount: 1})
	w.Pass(11 * time.Minute) // Whatever is unacknowledged is said again by now.
	awaitSoundBooks(t, w)
	assert.Equal(t, recovery{Repaired: []string{}, UnknownCharges: []api.UnknownCharge{}}, recoverSince(t, w, devstack.MainBackend, since))
	var paidBack []int64
	for _, order := range []api.Order{held, eaten.order, byHand.order, refunded.order, inConsole.order, cancelled.order} {
		paidBack = append(paidBack, w.BooksOf(order).Refunded)
	}
	assert.Equal(t, []int64{0, 0, 0, unitPrice, unitPrice, 3 * unitPrice}, paidBack)
}

func restoreTheHistory(t *testing.T, w *h.IsolatedWorld) {
	archive := func() sale {
		s := sell(w.World, 1)
		h.Must(s.shop.Redeem(t.Context(), s.shop.ID, s.order.PickupCode))(t)
		w.Pass(8 * 24 * time.Hour)
		w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", s.order.ID)
		return s
	}
	outdated := sell(w.World, 3)
	h.Must(outdated.shop.Redeem(t.Context(), outdated.shop.ID, outdated.order.PickupCode))(t)
	kept := archive()
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", outdated.order.ID)
	since := w.Time()
	restore := w.BackUp("mongodb")
	outdated.refundOne(t)
	outdated.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	lost := archive()
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", outdated.order.ID)
	restore("mongodb")
	w.Start(mainBackend, paymentBackend)

	assert.Equal(t, []string{outdated.order.PaymentID}, recoverSince(t, w, devstack.PaymentBackend, since).Repaired)
	w.AwaitCount(devstack.MainBackend, 1, "sales_ledger WHERE kind = 'refund' AND order_id = $1", outdated.order.ID)
	assert.Equal(t, 1, h.Must(outdated.customer.Order(t.Context(), outdated.order.ID))(t).Lines[0].RefundedUnits)
	outdated.refundOne(t)
	awaitBooks(t, w.World, outdated.order, api.Books{Refunded: 2 * unitPrice, RefundCount: 2})

	report := h.Must(w.Operator.AuditOf(t.Context(), "store_id="+lost.shop.ID))(t)
	require.Equal(t, []api.UnknownCharge{{PaymentID: lost.order.PaymentID, StoreID: lost.shop.ID, Amount: unitPrice}}, report.UnknownCharges)
	done := w.Subcommand(devstack.MainBackend, "unknown-charges", "keep", lost.order.PaymentID, "--store", lost.shop.ID)
	require.Zero(t, done.ExitCode, done)
	kept.refundOne(t)

	awaitBooks(t, w.World, kept.order, api.Books{Refunded: unitPrice, RefundCount: 1})
	for _, s := range []sale{kept, outdated, lost} {
		h.Eventually(t, func(c *assert.CollectT) {
			assert.True(c, h.Must(w.Operator.AuditOf(t.Context(), "store_id="+s.shop.ID))(c).Holds)
		})
	}
}

package marketplace

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestErasureReachesWhatOperatorsWroteOfAnArchivedOrder(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	leaving, staying, bread := w.Customer(), w.Customer(), w.OpenShop().Sell(h.Bread(9))
	gone, kept := unique(), unique()
	order, other := collect(t, leaving, bread, 3), collect(t, staying, bread, 1)
	failRefund(t, w, leaving, bread, order)
	failRefund(t, w, staying, bread, other)
	h.Must(w.Operator.SettleRefund(ctx, w.MainURL, other.PaymentID, api.Settlement{Note: kept}))(t)

	typed := strings.ToLower(order.PaymentID[:12] + "-" + order.PaymentID[12:])
	done := w.Subcommand(devstack.MainBackend, "refunds", "settle", "--note", "to "+gone, typed, "--amount", "1000", "--operator", "night")
	require.Zero(t, done.ExitCode, done.Stderr)
	h.Must(w.Operator.SettleRefund(ctx, w.PaymentURL, order.PaymentID, api.Settlement{Amount: 5930, Note: gone}))(t)
	refund := "/api/ops/orders/" + strings.ToUpper(strings.ReplaceAll(order.ID, "-", "")) + "/refund"
	h.Must(api.Post[api.Order](ctx, w.Operator, w.MainURL+refund, api.RefundRequest{Reason: gone}))(t)
	leaving.AwaitRefund(order, api.RefundCompleted)
	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, bread.Shop, 0)
	require.Subset(t, dumpEverything(ctx, t, w).holding(gone), []string{"main", "payment", "mongodb"})

	h.Must(withdraw(t, leaving.Client))(t)
	w.Pass(week + time.Minute)

	awaitErased(t, w, gone)
	assert.Subset(t, dumpEverything(ctx, t, w).holding(kept), []string{"main", "payment"})
	assert.Equal(t, []string{"on-call POST " + refund + " done"}, loggedActions(t, w.World, refund))
	assert.Equal(t, []string{"night refunds settle --note [erased] --amount 1000 " + order.PaymentID + " done"}, loggedActions(t, w.World, order.PaymentID))
}

func TestAnErasedStoreCanRefundFor30DaysAfterItsLastSaleThoughItsEventIsDiscarded(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer, note := w.OpenShop(), w.Customer(), unique()
	bread := shop.Sell(h.Bread(5))
	order := collect(t, customer, bread, 4)
	failRefund(t, w, customer, bread, order)
	h.Must(w.Operator.SettleRefund(ctx, w.PaymentURL, order.PaymentID, api.Settlement{Note: note}))(t)
	customer.AwaitRefund(order, api.RefundCompleted)
	refundOne := func(key string) (api.Order, error) {
		unit := api.RefundRequest{Lines: []api.Line{bread.Times(1)}}
		return api.Post[api.Order](ctx, w.Operator.With("Idempotency-Key", key), w.MainURL+"/api/ops/orders/"+order.ID+"/refund", unit)
	}

	repair := w.SetTrap(devstack.PaymentBackend, h.Trap{On: "INSERT ON store_withdrawals", When: "true", Do: "RAISE 'a bug'"})
	h.Must(withdraw(t, shop.Client))(t)
	w.Forget(shop)
	w.Pass(week + time.Minute)
	letter := w.AwaitDeadLetters(devstack.PaymentBackend, shop.ID, 1)[0]
	h.Must(w.Operator.ResolveDeadLetter(ctx, w.PaymentURL, letter.ID, "discard"))(t)
	repair()
	awaitErased(t, w, note)

	w.Pass(23*day - time.Hour)
	w.AwaitCount(devstack.MainBackend, 0, "erasures_to_pass_on")
	first := h.Must(refundOne(note))(t)
	refunded := customer.AwaitRefund(order, api.RefundCompleted)
	assert.EqualValues(t, 6930, w.BooksOf(order).Refunded)

	w.Pass(time.Hour)
	w.AwaitCount(devstack.PaymentBackend, 0, "merchant_accounts WHERE store_id = $1", shop.ID)
	h.Refused(t, h.ErrorOf(refundOne(unique())), http.StatusConflict, "store_erased")
	assert.Equal(t, refunded, customer.Reload(order))
	assert.Equal(t, first, h.Must(refundOne(note))(t), "a repeat still gets its answer")
}

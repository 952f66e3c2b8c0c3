package refunds

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

// A stopped service stands for a backup: its database has missed what people did next.
func TestTheRestoreStepsTakeInWhatWasPaidAfterTheBackup(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	pending, unknown := sell(w.World, 3), sell(w.World, 3)
	w.Excuse(pending.order)
	w.Excuse(unknown.order)
	pending.shop.Inject(api.Faults{RateLimited: true})
	pending.refundOne(t)
	w.AwaitSQL(devstack.PaymentBackend, "SELECT refund_status = 'pending' FROM payments WHERE id = $1", pending.order.PaymentID)
	w.Stop(string(devstack.PaymentBackend))
	pending.shop.Inject(api.Faults{})
	h.Must(w.RefundInConsole(ctx, pending.order.PaymentID, unitPrice, api.WithoutWebhook))(t)

	for _, step := range [][]string{
		{"refunds", "restored"},
		{"refunds", "settle", unknown.order.PaymentID, "--amount", "1000", "--force", "--note", "Bank transfer"},
	} {
		done := w.Subcommand(devstack.PaymentBackend, step...)
		require.Zero(t, done.ExitCode, done.Stderr)
	}
	w.Start(string(devstack.PaymentBackend))

	pending.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	unknown.awaitRefund(t, api.RefundCompleted, 1000, 1000)
	assert.Equal(t, []int64{unitPrice, 0}, []int64{w.BooksOf(pending.order).Refunded, w.BooksOf(unknown.order).Refunded})
	assert.Empty(t, append(rulesBroken(t, w, pending.order), rulesBroken(t, w, unknown.order)...))
}

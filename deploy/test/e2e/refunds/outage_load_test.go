//go:build load

package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAClosedStoresRefundsWaitOutAnOutage(t *testing.T) {
	count := h.Size(80, 500) // More than there are workers.
	w, ctx := h.Isolated(t), t.Context()
	w.Spoil() // Every later audit would ask about these payments.
	shop := sellMany(t, w.World, count)
	w.Inject(api.Faults{Down: true})

	require.NoError(t, shop.CloseStore(ctx, shop.ID, "Flood"))

	awaitBreaker(t, w.World, w.PaymentURL, "portone", "OPEN")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Len(c, h.Must(w.Operator.Refunds(ctx, w.PaymentURL, api.RefundPending))(c), count)
	})
	time.Sleep(3 * time.Second) // Longer than all of a consumer's retries, and than several of a refund's longest waits.
	assert.Empty(t, h.Must(w.Operator.Refunds(ctx, w.PaymentURL, api.RefundFailed))(t))

	w.Inject(api.Faults{})
	awaitAllRefunded(t, w.World, shop, count)
	awaitBreaker(t, w.World, w.PaymentURL, "portone", "CLOSED")
	w.AssertNoDeadLetter()
}

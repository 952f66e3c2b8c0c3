package refunds

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

func TestAWithdrawnStoresSecretsAreErasedOnlyAfterItsRefunds(t *testing.T) {
	w := h.Isolated(t)
	s, db := sell(w.World, 1), w.SQL(devstack.PaymentBackend)
	accounts := func(t require.TestingT) (count int) {
		require.NoError(t, db.QueryRow(context.Background(), "SELECT count(*) FROM merchant_accounts WHERE store_id = $1", s.shop.ID).Scan(&count))
		return count
	}
	w.Inject(api.Faults{Down: true})
	s.cancel(t)
	listed(t, w.World, w.PaymentURL, api.RefundPending, s.order)

	w.Produce(h.Event("seller.store.withdrawn", s.shop.ID, `{"store_id":"`+s.shop.ID+`"}`))
	w.AwaitQuiet()
	assert.Equal(t, 1, accounts(t))
	w.Inject(api.Faults{})

	s.customer.AwaitFullRefund(s.order)
	h.Eventually(t, func(c *assert.CollectT) { assert.Zero(c, accounts(c)) })
	assert.Empty(t, w.Logged(s.shop.Merchant.APISecret))
}

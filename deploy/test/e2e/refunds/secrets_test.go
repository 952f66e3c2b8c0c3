package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAWithdrawnStoresSecretsAreErasedOnlyAfterItsRefunds(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 1)
	const accounts = "merchant_accounts WHERE store_id = $1"
	w.Inject(api.Faults{Down: true})
	s.cancel(t)
	listed(t, w.World, w.PaymentURL, api.RefundPending, s.order)

	w.Produce(h.Event("seller.store.withdrawn", s.shop.ID, `{"store_id":"`+s.shop.ID+`"}`))
	w.AwaitQuiet()
	w.AwaitCount(devstack.PaymentBackend, 1, accounts, s.shop.ID)
	w.Inject(api.Faults{})

	s.customer.AwaitFullRefund(s.order)
	w.Pass(30 * 24 * time.Hour)
	w.AwaitCount(devstack.PaymentBackend, 0, accounts, s.shop.ID)
	assert.Empty(t, w.Logged(s.shop.Merchant.APISecret))
}

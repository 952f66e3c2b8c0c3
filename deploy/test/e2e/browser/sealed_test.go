//go:build browser

package browser

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnAdministratorOpensAnErasedBuyersSealedRecords(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"SEAL_ORDERS_FOR": "120h", "WITHDRAWAL_GRACE": "1m"})
	buyer := w.Customer()
	own, order := h.Must(buyer.Me(ctx))(t), buyer.Buy(w.OpenShop().Sell(h.Bread(1)), 1)
	h.Must(buyer.CancelOrder(ctx, order.ID))(t)
	buyer.AwaitFullRefund(order)
	require.NoError(t, buyer.Do(ctx, http.MethodPost, w.Main("/me/withdrawal"), nil, http.StatusAccepted))
	w.Pass(2 * time.Minute)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", own.ID)

	b := openDesk(t, w.World, phone, "admin")
	b.visit("/customers/" + own.ID)
	b.sees("Sealed records")
	b.seesNo(own.Email)
	b.click("Open the sealed records")
	b.sees(own.Email, "Orders and payments", "Kept until")
	assert.Contains(t, b.download("Save as a file"), order.PaymentID)
	b.click("Log")
	b.sees("Opened sealed records")
}

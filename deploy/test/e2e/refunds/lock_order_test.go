package refunds

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// A request that held the order while it waits for the customer would deadlock with any other change of that order.
func TestAnOrderThatIsAboutToBeArchivedIsLockedAfterItsCustomer(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, buyer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(1))
	order := buyer.Buy(bread, 1)
	h.Must(buyer.CancelOrder(ctx, order.ID))(t)
	buyer.AwaitFullRefund(order)
	w.PassUntil(w.Time().Add(7*24*time.Hour - 5*time.Minute))
	db := w.SQL(devstack.MainBackend)

	for name, ask := range map[string]func() error{
		"a complaint": func() error {
			return h.ErrorOf(buyer.With("Idempotency-Key", "once").Complain(ctx, order.ID, "quality", "stale"))
		},
		"a refund": func() error {
			unit := api.RefundRequest{Lines: []api.Line{bread.Times(1)}}
			return h.ErrorOf(shop.With("Idempotency-Key", "once").RefundUnits(ctx, order.StoreID, order.ID, unit))
		},
	} {
		other := h.Must(db.Begin(ctx))(t)
		h.Must(other.Exec(ctx, "SELECT FROM accounts WHERE id = (SELECT customer_id FROM orders WHERE id = $1) FOR NO KEY UPDATE", order.ID))(t)
		answer := make(chan error, 1)
		go func() { answer <- ask() }()
		w.AwaitCount(devstack.MainBackend, 1, "pg_stat_activity WHERE $1 = ANY (pg_blocking_pids(pid))", int32(other.Conn().PgConn().PID()))

		_, err := other.Exec(ctx, "SELECT FROM orders WHERE id = $1 FOR UPDATE NOWAIT", order.ID)

		assert.NoError(t, err, name)
		require.NoError(t, other.Rollback(ctx))
		h.Refused(t, <-answer, http.StatusConflict, "")
	}
}

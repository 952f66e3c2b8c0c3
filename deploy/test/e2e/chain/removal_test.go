package chain

import (
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAMemberWhoIsRemovedDuringASaleIsNotToldOfIt(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, manager := shop.Sell(h.Bread(1)), shop.Hire("manager")
	order, memberID := customer.Hold(bread, 1), idOf(t, manager)
	require.NoError(t, w.Pay(ctx, api.Attempt{PortOne: h.Must(customer.Checkout(ctx, order.ID))(t).PortOne, Webhook: new(false)}))
	db := h.Must(pgx.Connect(ctx, w.Info.MainDatabaseURL))(t)
	defer db.Close(ctx)
	rush := h.Must(db.Begin(ctx))(t)
	h.Must(rush.Exec(ctx, "SELECT FROM offers WHERE product_id = $1 FOR NO KEY UPDATE", bread.ID))(t)

	var both errgroup.Group
	both.Go(func() error { return h.ErrorOf(customer.Confirm(ctx, order.PaymentID)) })
	w.AwaitCount(devstack.MainBackend, 1, "(SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database() LIMIT 1) sale")
	both.Go(func() error {
		return shop.Do(ctx, http.MethodDelete, w.Main("/seller/stores/%s/members/%s", shop.ID, memberID), nil, http.StatusNoContent)
	})
	w.AwaitCount(devstack.MainBackend, 1, `(SELECT FROM store_members WHERE member_id = '`+memberID+`' AND removed_at IS NOT NULL
		UNION SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%UPDATE%store_members%') removal_done_or_waiting`)
	require.NoError(t, rush.Rollback(ctx))
	require.NoError(t, both.Wait())

	w.AwaitCount(devstack.MainBackend, 1, "orders WHERE status = 'paid' AND id = '"+order.ID+"'")
	assert.Empty(t, kindsTold(t, manager))
}

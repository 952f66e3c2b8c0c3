package refunds

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheAuditFailsForACorruptedRowOfEachKind(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	const theOffer = " WHERE product_id = (SELECT product_id FROM sales_ledger WHERE payment_id = $1)"
	corruptions := []struct {
		service   devstack.Service
		statement string
		rule      string
	}{
		{devstack.MainBackend, "UPDATE offers SET held = held + 1" + theOffer, "held_differs_from_orders"},
		{devstack.MainBackend, "UPDATE offers SET sold = 0" + theOffer, "sold_differs_from_orders"},
		{devstack.MainBackend, "UPDATE offers SET sold = 0, quantity = 0" + theOffer, "oversold"},
		{devstack.MainBackend, "UPDATE orders SET charged = charged - 10 WHERE payment_id = $1", "sale_without_charge"},
		{devstack.MainBackend, "UPDATE orders SET status = 'cancelled', due_at = NULL WHERE payment_id = $1", "charge_neither_honoured_nor_refunded"},
		{devstack.MainBackend, "UPDATE orders SET refund_total = 10, refund_status = 'completed' WHERE payment_id = $1", "refund_owed_but_unlisted"},
		{devstack.MainBackend, "UPDATE orders SET refund_total = 10, refunded = 10 WHERE payment_id = $1", "refund_differs_between_services"},
		{devstack.MainBackend, `INSERT INTO sales_ledger (kind, recorded_at, store_id, business_date, order_id, payment_id, product_name, units, unit_price, amount)
			SELECT kind, recorded_at, store_id, business_date, order_id, payment_id, product_name, units, unit_price, amount
			FROM sales_ledger WHERE payment_id = $1`, "ledger_differs_from_order"},
		{devstack.PaymentBackend, "UPDATE payments SET charged = charged + 10 WHERE id = $1", "charge_differs_from_gateway"},
		{devstack.PaymentBackend, "UPDATE payments SET refund_total = 10, refunded = 10 WHERE id = $1", "refund_exceeds_gateway"},
		{devstack.PaymentBackend, "UPDATE payments SET refund_total = 10 WHERE id = $1", "refund_never_requested"},
		{devstack.PaymentBackend, "DELETE FROM payments WHERE id = $1", "charge_differs_between_services"},
	}
	shop, customer := w.OpenShop(), w.Customer()
	var items []h.Item
	var orders []api.Order
	for i := range corruptions {
		items = append(items, shop.Sell(h.Bread(5)))
		orders = append(orders, customer.Buy(items[i], 1))
	}
	w.AwaitQuiet()
	for _, service := range devstack.Services {
		sound := w.Subcommand(service, "audit")
		require.Zero(t, sound.ExitCode, "%+v", sound)
	}

	w.Corrupt()
	for i, c := range corruptions {
		require.EqualValues(t, 1, h.Must(w.SQL(c.service).Exec(ctx, c.statement, orders[i].PaymentID))(t).RowsAffected(), c.rule)
	}

	for _, service := range devstack.Services {
		var printed api.Audit
		output := w.Subcommand(service, "audit")
		assert.Equal(t, 1, output.ExitCode)
		require.NoError(t, json.Unmarshal([]byte(output.Stdout), &printed))
		for _, report := range []api.Audit{printed, h.Must(api.Get[api.Audit](ctx, w.Operator, w.URLOf(service)+"/api/ops/audit"))(t)} {
			for i, c := range corruptions {
				assert.True(t, slices.ContainsFunc(report.Violations, func(v api.Violation) bool {
					return v.Rule == c.rule && (strings.Contains(v.Subject, orders[i].PaymentID) || strings.Contains(v.Subject, items[i].ID))
				}), "%s does not report %s", service, c.rule)
			}
		}
	}
}

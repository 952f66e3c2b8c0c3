package orderingpg

import (
	"context"

	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

var refundsOwed = telemetry.NewGauge("lastcall_refunds_owed", "Refunds that are pending or have failed.", "status")

// RefundsOwed measures what customers are still waiting for. An order with such a refund never moves to the history.
func RefundsOwed(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		var pending, failed float64
		err := db.Conn(ctx).QueryRowContext(ctx, `
			SELECT count(*) FILTER (WHERE refund_status = 'pending'), count(*) FILTER (WHERE refund_status = 'failed')
			FROM orders WHERE refund_status IN ('pending', 'failed')`).Scan(&pending, &failed)
		return []telemetry.Reading{refundsOwed.At(pending, "pending"), refundsOwed.At(failed, "failed")}, err
	}
}

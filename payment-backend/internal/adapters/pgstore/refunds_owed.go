package pgstore

import (
	"context"

	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

var (
	refundsOwed   = telemetry.NewGauge("lastcall_refunds_owed", "Refunds that are pending or have failed.", "status")
	oldestPending = telemetry.NewGauge("lastcall_refund_oldest_pending_age_seconds", "How long the oldest pending refund has been pending.")
	unconfirmed   = telemetry.NewGauge("lastcall_charges_unconfirmed", "Payments that a webhook called paid, and that PortOne cannot be asked about.")
)

// RefundsOwed measures what has not gone back yet.
func RefundsOwed(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		var pending, failed, age float64
		err := db.Conn(ctx).QueryRowContext(ctx, `
			SELECT count(*) FILTER (WHERE refund_status = 'pending'), count(*) FILTER (WHERE refund_status = 'failed'),
				coalesce(extract(epoch FROM now() - min(refund_pending_since) FILTER (WHERE refund_status = 'pending')), 0)::float8
			FROM payments WHERE refund_status IN ('pending', 'failed') AND `+hasRefund).Scan(&pending, &failed, &age)
		return []telemetry.Reading{refundsOwed.At(pending, "pending"), refundsOwed.At(failed, "failed"), oldestPending.At(age)}, err
	}
}

// UnconfirmedCharges measures the payments that may be neither a sale nor a refund.
func UnconfirmedCharges(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		count, err := db.Conn(ctx).NewSelect().Table("payments").Where("evidence_status = 'unconfirmed'").Count(ctx)
		return []telemetry.Reading{unconfirmed.At(float64(count))}, err
	}
}

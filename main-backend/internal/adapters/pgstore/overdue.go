package pgstore

import (
	"context"

	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

var overdue = telemetry.NewGauge("lastcall_work_overdue_seconds", "How long the item that is due first has been due.", "work")

// Overdue reads how late one kind of work is. The SQL expression gives that as an interval, or null if there is no such work.
func Overdue(ctx context.Context, db *postgres.DB, work string, late Fragment) ([]telemetry.Reading, error) {
	var seconds float64
	err := db.Conn(ctx).NewRaw("SELECT greatest(0, extract(epoch FROM ?))::float8", late).Scan(ctx, &seconds)
	return []telemetry.Reading{overdue.At(seconds, work)}, err
}

// Package insightspg keeps candles, demand counts and the consumers' state in PostgreSQL.
package insightspg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"sales_candles":      pgstore.Impersonal,
	"demand_counts":      pgstore.Impersonal,
	"demand_days":        pgstore.Impersonal,
	"ledger_markers":     pgstore.Impersonal,
	"insight_minutes":    pgstore.Impersonal,
	"insight_stores":     pgstore.Impersonal,
	"insight_streams":    pgstore.Impersonal,
	"insight_seen_ticks": pgstore.Impersonal,
	"insight_failures":   pgstore.Impersonal,
	"insight_retention":  pgstore.Impersonal,
}

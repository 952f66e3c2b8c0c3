package ports

import (
	"context"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/store"
)

// AuditRecords reads what the audit compares, in SQL that the rest of the service does not use.
type AuditRecords interface {
	// Days returns the next business days, by store and date.
	Days(ctx context.Context, after store.DayID, limit int) ([]store.DayID, error)
	Offers(ctx context.Context, days []store.DayID) ([]audit.Offer, error)
	// Sales returns the live orders and the ledger's sums, for payment ids in (after, through]. An empty bound is open.
	Sales(ctx context.Context, after, through string) ([]audit.Sale, error)
}

package insightspg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// TickFailures implements insightsports.TickFailures.
type TickFailures struct {
	DB *postgres.DB
}

func (f *TickFailures) Record(ctx context.Context, failures []insight.Failure) error {
	_, err := f.DB.Conn(ctx).NewInsert().Model(&failures).ModelTableExpr("insight_failures").On("CONFLICT DO NOTHING").Returning("").Exec(ctx)
	return err
}

func (f *TickFailures) ClaimDeliveries(ctx context.Context, limit int, backoff time.Duration) ([]insight.Failure, error) {
	var failures []insight.Failure
	err := f.DB.Conn(ctx).NewRaw(`
		UPDATE insight_failures SET attempts = attempts + 1, next_attempt_at = now() + make_interval(secs => ? * 2 ^ least(attempts, 10))
		WHERE id = ANY (ARRAY(
			SELECT id FROM insight_failures WHERE delivery = 'pending' AND next_attempt_at <= now() LIMIT ? FOR UPDATE SKIP LOCKED))
		RETURNING *`, backoff.Seconds(), limit).Scan(ctx, &failures)
	return failures, err
}

func (f *TickFailures) SetDelivery(ctx context.Context, id uuid.UUID, delivery insight.Delivery, lastError string) error {
	_, err := f.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE insight_failures SET delivery = ?, last_error = ? WHERE id = ? AND delivery <> 'delivered'", delivery, lastError, id)
	return err
}

func (f *TickFailures) Unresolved(ctx context.Context, stream insight.Stream, positions []insight.Position) ([]insight.Position, error) {
	var unresolved []insight.Position
	err := f.DB.Conn(ctx).NewRaw(
		"SELECT position FROM insight_failures WHERE stream = ? AND position IN (?) AND delivery <> 'delivered' AND repair = 'open'",
		stream, bun.List(positions)).Scan(ctx, &unresolved)
	return unresolved, err
}

// RepairVerified needs nothing from the entry itself: whatever sale it stood for was in the ledger before it was recorded.
func (f *TickFailures) RepairVerified(ctx context.Context, cutOff time.Time) error {
	_, err := f.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE insight_failures SET repair = 'verified'
		WHERE repair = 'open' AND stream = 'sales' AND recorded_at < ?
			AND NOT EXISTS (SELECT FROM ledger_markers WHERE minute <= recorded_at)`, cutOff)
	return err
}

func (f *TickFailures) Retry(ctx context.Context, id uuid.UUID) (insight.Failure, error) {
	return f.change(ctx, id, "delivery = 'pending', attempts = 0, next_attempt_at = now()", "delivery = 'exhausted'")
}

func (f *TickFailures) Dismiss(ctx context.Context, id uuid.UUID) (insight.Failure, error) {
	return f.change(ctx, id, "repair = 'dismissed'", "repair = 'open'")
}

// change returns the failure also when the condition does not hold, so that a repeat answers as the first did.
func (f *TickFailures) change(ctx context.Context, id uuid.UUID, set, condition bun.Safe) (insight.Failure, error) {
	var failure insight.Failure
	err := f.DB.Conn(ctx).NewRaw(`
		WITH changed AS (UPDATE insight_failures SET ?1 WHERE id = ?0 AND ?2 RETURNING *)
		TABLE changed UNION ALL SELECT * FROM insight_failures WHERE id = ?0 AND NOT EXISTS (TABLE changed)`,
		id, set, condition).Scan(ctx, &failure)
	return failure, pgstore.OrMissing(err, insight.ErrFailureNotFound)
}

func (f *TickFailures) List(ctx context.Context, repair insight.Repair, request page.Request) (page.List[insight.Failure], error) {
	query := f.DB.Conn(ctx).NewSelect().ModelTableExpr("insight_failures AS failure").Where("repair = ?", repair)
	return pgstore.PageByID(ctx, query, request, func(failure insight.Failure) uuid.UUID { return failure.ID })
}

func (f *TickFailures) CountOpen(ctx context.Context, stream insight.Stream) (count int64, err error) {
	err = f.DB.Conn(ctx).NewRaw("SELECT count(*) FROM insight_failures WHERE repair = 'open' AND stream = ?", stream).Scan(ctx, &count)
	return count, err
}

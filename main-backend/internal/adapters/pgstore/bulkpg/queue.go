package bulkpg

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

func (i *Imports) Queue(ctx context.Context, s importing.State) error {
	_, err := i.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE imports SET status = ?, expires_at = ?, leased_until = now() WHERE id = ? AND status = 'ready'", s.Status, s.ExpiresAt, s.ID)
	if postgres.Violates(err, "imports_under_way") {
		return importing.ErrUnderWay
	}
	return err
}

func (i *Imports) Take(ctx context.Context, lease time.Duration) (importing.State, bool, error) {
	var row importRow
	err := i.DB.Conn(ctx).NewRaw(`
		UPDATE imports SET attempt = attempt + 1, done = 0, leased_until = ?
		WHERE id = (SELECT id FROM imports WHERE status = 'applying' AND leased_until <= now() ORDER BY leased_until LIMIT 1 FOR UPDATE SKIP LOCKED)
		RETURNING `+string(postgres.TableOf[importRow]().Columns("")), pgstore.FromNow(lease)).Scan(ctx, &row)
	return row.state(), err == nil, pgstore.OrMissing(err, nil)
}

func (i *Imports) Renew(ctx context.Context, s importing.State, lease time.Duration) error {
	_, err := i.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE imports SET done = ?, leased_until = ? WHERE id = ? AND attempt = ? AND status = 'applying'", s.Done, pgstore.FromNow(lease), s.ID, s.Attempt)
	return err
}

func (i *Imports) Finish(ctx context.Context, s importing.State) error {
	latest, err := pgstore.AffectedOne(i.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE imports SET status = ?, failure = ?, done = ?, store_ids = ?, book = NULL WHERE id = ? AND attempt = ? AND status = 'applying'`,
		s.Status, s.Failure, s.Done, pgstore.UUIDs(s.StoreIDs), s.ID, s.Attempt))
	if err == nil && !latest {
		return importing.ErrNotFound
	}
	return err
}

// OverdueImports measures how long an import has waited for a replica to apply it.
func OverdueImports(db *postgres.DB) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		return pgstore.Overdue(ctx, db, "imports", bun.SafeQuery("now() - (SELECT min(leased_until) FROM imports WHERE status = 'applying')"))
	}
}

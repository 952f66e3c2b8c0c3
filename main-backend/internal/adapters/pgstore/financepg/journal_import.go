package financepg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/postgres"
)

// JournalImport implements financeports.JournalImport.
type JournalImport struct {
	DB *postgres.DB
}

func (j *JournalImport) Progress(ctx context.Context) (financeports.ImportProgress, bool, error) {
	progress, err := postgres.One[financeports.ImportProgress](ctx, j.DB, "SELECT archived, last_order AS after FROM journal_import")
	return progress, err == nil, pgstore.OrMissing(err, nil)
}

func (j *JournalImport) Advance(ctx context.Context, progress financeports.ImportProgress) error {
	_, err := j.DB.Exec(ctx, "UPDATE journal_import SET archived = $1, last_order = $2 WHERE (archived, last_order) < ($1, $2)", progress.Archived, progress.After)
	return err
}

func (j *JournalImport) Finish(ctx context.Context) error {
	_, err := j.DB.Exec(ctx, "DELETE FROM journal_import")
	return err
}

func (j *JournalImport) LiveOrders(ctx context.Context, after uuid.UUID, limit int) (ids []uuid.UUID, err error) {
	err = j.DB.Conn(ctx).NewRaw("SELECT id FROM orders WHERE id > ? ORDER BY id LIMIT ?", after, limit).Scan(ctx, &ids)
	return ids, err
}

package bulkpg

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Imports implements bulkports.Imports.
type Imports struct {
	DB *postgres.DB
}

type importRow struct {
	bun.BaseModel `bun:"table:imports"`

	ID        uuid.UUID `bun:",pk"`
	AccountID uuid.UUID
	KeyID     uuid.NullUUID
	Language  account.Language
	Status    importing.Status
	Failure   string
	Summary   summaryJSON `bun:"type:jsonb"`
	StoreIDs  []uuid.UUID `bun:"store_ids,array,type:uuid[]"`
	Digest    []byte
	Done      int
	Attempt   int
	CreatedAt time.Time
	ExpiresAt time.Time
}

type summaryJSON struct {
	Counts   importing.Counts
	Warnings []sheet.Problem
}

// Value is there for the same reason as pgstore.JSONList.
func (s summaryJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(s)
	return string(encoded), err
}

func (r importRow) state() importing.State {
	return importing.State{
		ID: r.ID, AccountID: r.AccountID, KeyID: r.KeyID.UUID, Language: r.Language, Status: r.Status, Failure: r.Failure,
		Counts: r.Summary.Counts, Warnings: r.Summary.Warnings, StoreIDs: r.StoreIDs, Digest: r.Digest,
		Done: r.Done, Attempt: r.Attempt, CreatedAt: r.CreatedAt, ExpiresAt: r.ExpiresAt,
	}
}

func (i *Imports) Add(ctx context.Context, s importing.State, book sheet.Book, plan importing.Plan) error {
	row := importRow{
		ID: s.ID, AccountID: s.AccountID, KeyID: pgstore.NullUUID(s.KeyID), Language: s.Language, Status: s.Status,
		Summary: summaryJSON{s.Counts, s.Warnings}, StoreIDs: convert.OrEmpty(s.StoreIDs), Digest: s.Digest, CreatedAt: s.CreatedAt, ExpiresAt: s.ExpiresAt,
	}
	_, err := i.DB.Conn(ctx).ExecContext(ctx, `
		DELETE FROM imports WHERE status <> 'applying' AND id IN (SELECT id FROM imports WHERE account_id = ? ORDER BY id DESC OFFSET ?)`,
		s.AccountID, importing.MaxKept-1)
	if err == nil {
		_, err = i.DB.Conn(ctx).NewInsert().Model(&row).Returning("").Exec(ctx)
	}
	if err == nil && s.Status == importing.Ready {
		err = i.keepBook(ctx, s.ID, book)
	}
	if err == nil {
		err = addList(ctx, i.DB, s.ID, changes, plan.Changes)
	}
	if err == nil {
		err = addList(ctx, i.DB, s.ID, problems, plan.Problems)
	}
	return err
}

func (i *Imports) keepBook(ctx context.Context, id uuid.UUID, book sheet.Book) error {
	encoded, err := json.Marshal(book.Tables)
	if err == nil {
		_, err = i.DB.Exec(ctx, "UPDATE imports SET book = $2 WHERE id = $1", id, encoded)
	}
	return err
}

func (i *Imports) Get(ctx context.Context, senderID, id uuid.UUID, now time.Time) (importing.State, error) {
	row := importRow{ID: id}
	err := i.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Where("coalesce(key_id, account_id) = ? AND expires_at > ?", senderID, now).Scan(ctx)
	return row.state(), pgstore.OrMissing(err, importing.ErrNotFound)
}

func (i *Imports) Book(ctx context.Context, id uuid.UUID) (book sheet.Book, _ error) {
	row, err := postgres.One[struct{ Book []byte }](ctx, i.DB, "SELECT book FROM imports WHERE id = $1 AND book IS NOT NULL", id)
	if err != nil {
		return book, pgstore.OrMissing(err, importing.ErrNotFound)
	}
	err = json.Unmarshal(row.Book, &book.Tables)
	return book, err
}

func (i *Imports) PruneExpired(ctx context.Context, now time.Time) error {
	return i.DB.PruneBefore(ctx, "imports", "expires_at", now)
}

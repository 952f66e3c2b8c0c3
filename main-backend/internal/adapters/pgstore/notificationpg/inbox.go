package notificationpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Inbox implements notificationports.Inbox.
type Inbox struct {
	DB *postgres.DB
}

func (i *Inbox) Before(ctx context.Context, accountID uuid.UUID, position int64, unreadOnly bool, limit int) ([]notice.Notice, error) {
	return i.read(ctx, accountID, limit, func(query *bun.SelectQuery) *bun.SelectQuery {
		if position > 0 {
			query.Where("position < ?", position)
		}
		if unreadOnly {
			query.Where("read_at IS NULL")
		}
		return query.Where("position IS NOT NULL").Order("position DESC")
	})
}

func (i *Inbox) After(ctx context.Context, accountID uuid.UUID, position int64, limit int) ([]notice.Notice, error) {
	return i.read(ctx, accountID, limit, func(query *bun.SelectQuery) *bun.SelectQuery {
		return query.Where("position > ?", position).Order("position")
	})
}

func (i *Inbox) read(ctx context.Context, accountID uuid.UUID, limit int, which func(*bun.SelectQuery) *bun.SelectQuery) ([]notice.Notice, error) {
	err := i.withAccountLock(ctx, accountID, `
		UPDATE notices n SET position = numbered.position
		FROM (
			SELECT id, nextval('notice_positions') AS position
			FROM (SELECT id FROM notices WHERE account_id = ?0 AND position IS NULL ORDER BY serial) fresh
		) numbered
		WHERE n.id = numbered.id`)
	if err != nil {
		return nil, err
	}
	var rows []noticeRow
	err = i.DB.Conn(ctx).NewSelect().Model(&rows).Where("account_id = ?", accountID).Apply(which).Limit(int64(limit)).Scan(ctx)
	return convert.Slice(rows, noticeRow.notice), err
}

// withAccountLock runs a statement, whose ?0 is the account, while no other does for that account.
// Statements that are sent together make one transaction.
func (i *Inbox) withAccountLock(ctx context.Context, accountID uuid.UUID, statement string, args ...any) error {
	_, err := i.DB.Conn(ctx).ExecContext(ctx, "SELECT pg_advisory_xact_lock(uuid_hash_extended(?0, 0));"+statement,
		append([]any{accountID}, args...)...)
	return err
}

func (i *Inbox) WithNews(ctx context.Context, readers []notificationports.Reader) ([]int, error) {
	var indexes []int
	err := i.DB.Conn(ctx).NewRaw(`
		SELECT n - 1 FROM unnest(?, ?::text[], ?::bigint[]) WITH ORDINALITY AS reader (id, login, position, n) JOIN accounts a USING (id)
		WHERE a.erase_at IS NOT NULL
			OR reader.login <> '' AND (SELECT true FROM logins WHERE key_digest = decode(reader.login, 'hex')) IS NULL
			OR (SELECT true FROM notices WHERE account_id = reader.id AND position IS NULL LIMIT 1)
			OR (SELECT true FROM notices WHERE account_id = reader.id AND position > reader.position LIMIT 1)`,
		pgstore.UUIDs(convert.Slice(readers, func(r notificationports.Reader) uuid.UUID { return r.AccountID })),
		pgdialect.Array(convert.Slice(readers, func(r notificationports.Reader) string { return string(r.Login) })),
		pgdialect.Array(convert.Slice(readers, func(r notificationports.Reader) int64 { return r.Position }))).Scan(ctx, &indexes)
	return indexes, err
}

func (i *Inbox) MarkRead(ctx context.Context, accountID, noticeID uuid.UUID, now time.Time) error {
	found, err := pgstore.AffectedOne(i.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE notices SET read_at = coalesce(read_at, ?) WHERE id = ? AND account_id = ?", now, noticeID, accountID))
	if err == nil && !found {
		return notice.ErrNotFound
	}
	return err
}

func (i *Inbox) MarkAllRead(ctx context.Context, accountID uuid.UUID, now time.Time) error {
	return i.withAccountLock(ctx, accountID, "UPDATE notices SET read_at = ?1 WHERE account_id = ?0 AND read_at IS NULL", now)
}

func (i *Inbox) PruneBefore(ctx context.Context, cutOff time.Time) error {
	return i.DB.PruneBefore(ctx, "notices", "occurred_at", cutOff)
}

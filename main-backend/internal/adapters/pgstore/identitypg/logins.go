package identitypg

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/postgres"
)

// Logins implements identityports.Logins.
type Logins struct {
	DB *postgres.DB
}

func (l *Logins) AddAttempt(ctx context.Context, attempt account.Attempt) error {
	_, err := l.DB.Conn(ctx).NewInsert().Model(&attempt).ModelTableExpr("sign_in_attempts").Exec(ctx)
	return err
}

func (l *Logins) TakeAttempt(ctx context.Context, stateDigest []byte) (account.Attempt, error) {
	var attempt account.Attempt
	err := l.DB.Conn(ctx).NewRaw("DELETE FROM sign_in_attempts WHERE state_digest = ? RETURNING *", stateDigest).Scan(ctx, &attempt)
	return attempt, pgstore.OrMissing(err, account.ErrBadState)
}

func (l *Logins) Save(ctx context.Context, login account.Login) error {
	_, err := l.DB.Conn(ctx).NewInsert().Model(&login).On("CONFLICT (key_digest) DO UPDATE").Exec(ctx)
	return err
}

func (l *Logins) Lock(ctx context.Context, keyDigest []byte) (account.Login, error) {
	var login account.Login
	err := l.DB.Conn(ctx).NewRaw("SELECT * FROM logins WHERE key_digest = ? FOR UPDATE", keyDigest).Scan(ctx, &login)
	return login, pgstore.OrMissing(err, account.ErrBadRefreshToken)
}

var accountByLogin = selectAccount +
	"WHERE id = CASE $2::text WHEN '' THEN $1 ELSE (SELECT account_id FROM logins WHERE key_digest = decode($2, 'hex')) END"

func (l *Logins) Holder(ctx context.Context, accountID uuid.UUID, id account.LoginID) (account.State, error) {
	row, err := postgres.One[accountRow](ctx, l.DB, accountByLogin, accountID, string(id))
	return row.state(), pgstore.OrMissing(err, account.ErrSignedOut)
}

func (l *Logins) End(ctx context.Context, keyDigest []byte) error {
	_, err := l.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM logins WHERE key_digest = ?", keyDigest)
	return err
}

func (l *Logins) EndAll(ctx context.Context, accountID uuid.UUID) error {
	_, err := l.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM logins WHERE account_id = ?", accountID)
	return err
}

func (l *Logins) AccountsOf(ctx context.Context, link account.Link) (ids []uuid.UUID, err error) {
	err = l.DB.Conn(ctx).NewRaw("SELECT id FROM accounts WHERE provider = ? AND subject = ?", link.Provider, link.Subject).Scan(ctx, &ids)
	return ids, err
}

func (l *Logins) PruneExpired(ctx context.Context, now time.Time) error {
	return errors.Join(
		l.DB.PruneBefore(ctx, "sign_in_attempts", "expires_at", now),
		l.DB.PruneBefore(ctx, "logins", "expires_at", now))
}

package identitypg

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/page"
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

func (l *Logins) NameAttempt(ctx context.Context, stateDigest []byte, nickname string) error {
	_, err := l.DB.Conn(ctx).ExecContext(ctx, "UPDATE sign_in_attempts SET nickname = ? WHERE state_digest = ?", nickname, stateDigest)
	return err
}

func (l *Logins) TakeAttempt(ctx context.Context, stateDigest []byte) (account.Attempt, error) {
	var attempt account.Attempt
	err := l.DB.Conn(ctx).NewRaw("DELETE FROM sign_in_attempts WHERE state_digest = ? RETURNING *", stateDigest).Scan(ctx, &attempt)
	return attempt, pgstore.OrMissing(err, account.ErrBadState)
}

func (l *Logins) Save(ctx context.Context, login account.Login) error {
	_, err := l.DB.Conn(ctx).NewInsert().Model(&login).On("CONFLICT (key_digest) DO UPDATE").
		Set("token_digest = EXCLUDED.token_digest, salt = EXCLUDED.salt, refreshed_at = EXCLUDED.refreshed_at, expires_at = EXCLUDED.expires_at").Exec(ctx)
	if err != nil || len(login.Salt) > 0 { // A refresh is no sign-in.
		return err
	}
	return l.DB.Write(ctx, "UPDATE accounts SET signed_in_at = greatest(signed_in_at, $2) WHERE id = $1", login.AccountID, login.CreatedAt)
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

type loginKey struct {
	CreatedAt time.Time
	KeyDigest []byte
}

func (l *Logins) List(ctx context.Context, accountID uuid.UUID, now time.Time, request page.Request) (page.List[account.Login], error) {
	const began = "coalesce(created_at, '0001-01-01Z')" // Go's zero time, which the cursor has for a login without one.
	after, err := page.After[loginKey](request)
	if err != nil {
		return page.List[account.Login]{}, err
	}
	var logins []account.Login
	query := l.DB.Conn(ctx).NewSelect().Model(&logins).Where("account_id = ? AND expires_at > ?", accountID, now)
	if after != nil {
		query.Where("("+began+", key_digest) < (?, ?)", after.CreatedAt, after.KeyDigest)
	}
	if err := query.OrderExpr(began + " DESC, key_digest DESC").Limit(int64(request.Limit) + 1).Scan(ctx); err != nil {
		return page.List[account.Login]{}, err
	}
	return page.Cut(request, logins, func(login account.Login) loginKey { return loginKey{login.CreatedAt, login.KeyDigest} })
}

func (l *Logins) EndOwn(ctx context.Context, accountID uuid.UUID, id account.LoginID) error {
	ended, err := l.DB.Exec(ctx, "DELETE FROM logins WHERE account_id = $1 AND encode(key_digest, 'hex') = $2", accountID, string(id))
	if err == nil && ended == 0 {
		return account.ErrLoginNotFound
	}
	return err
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

func (l *Logins) BeganAfter(ctx context.Context, link account.Link, instant time.Time) (began bool, err error) {
	err = l.DB.Conn(ctx).NewRaw("SELECT EXISTS (SELECT FROM accounts WHERE provider = ? AND subject = ? AND signed_in_at > ?)",
		link.Provider, link.Subject, instant).Scan(ctx, &began)
	return began, err
}

func (l *Logins) PruneExpired(ctx context.Context, now time.Time) error {
	return errors.Join(
		l.DB.PruneBefore(ctx, "sign_in_attempts", "expires_at", now),
		l.DB.PruneBefore(ctx, "app_codes", "expires_at", now),
		l.DB.PruneBefore(ctx, "logins", "expires_at", now))
}

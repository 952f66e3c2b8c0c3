package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// Accounts implements ports.Accounts.
type Accounts struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type accountRow struct {
	bun.BaseModel `bun:"table:accounts"`

	ID            uuid.UUID `bun:",pk"`
	Role          account.Role
	Provider      account.Provider
	Subject       string `bun:",nullzero"`
	Email         string
	EmailVerified bool
	UnlinkKeyName string `bun:",nullzero"`
	UnlinkToken   []byte
	CreatedAt     time.Time
	WithdrawnAt   time.Time `bun:",nullzero"`
}

func (r accountRow) state() account.State {
	return account.State{
		ID: r.ID, Role: r.Role, Provider: r.Provider, Email: r.Email, EmailVerified: r.EmailVerified,
		CreatedAt: r.CreatedAt, WithdrawnAt: r.WithdrawnAt,
	}
}

// owner binds the sealed token to its identity, which unlike the id is known before the row is.
func (r accountRow) owner() string { return string(r.Provider) + ":" + r.Subject }

func (a *Accounts) Enrol(ctx context.Context, id uuid.UUID, role account.Role, identity account.Identity, now time.Time) (account.State, error) {
	row := accountRow{
		ID: id, Role: role, Provider: identity.Provider, Subject: identity.Subject,
		Email: identity.Email, EmailVerified: identity.EmailVerified, CreatedAt: now,
	}
	if identity.UnlinkToken != "" {
		sealed := a.Keys.Seal([]byte(identity.UnlinkToken), row.owner())
		row.UnlinkKeyName, row.UnlinkToken = sealed.KeyName, sealed.Ciphertext
	}
	err := a.DB.Conn(ctx).NewInsert().Model(&row).
		On("CONFLICT (provider, subject, role) DO UPDATE").
		Set("unlink_key_name = coalesce(EXCLUDED.unlink_key_name, account_row.unlink_key_name)").
		Set("unlink_token = coalesce(EXCLUDED.unlink_token, account_row.unlink_token)").
		Returning("*").Scan(ctx)
	return row.state(), err
}

func (a *Accounts) Get(ctx context.Context, id uuid.UUID) (account.State, error) {
	row := accountRow{ID: id}
	err := a.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Scan(ctx)
	return row.state(), orMissing(err, account.ErrNotFound)
}

func (a *Accounts) Lock(ctx context.Context, id uuid.UUID) (account.State, error) {
	row := accountRow{ID: id}
	err := a.DB.Conn(ctx).NewSelect().Model(&row).WherePK().For(forUpdate).Scan(ctx)
	return row.state(), orMissing(err, account.ErrNotFound)
}

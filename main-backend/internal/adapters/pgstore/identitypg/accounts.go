package identitypg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

// Accounts implements identityports.Accounts.
type Accounts struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type linkRow struct {
	Provider      account.Provider
	Subject       string `bun:",nullzero"`
	UnlinkKeyName string `bun:",nullzero"`
	UnlinkToken   []byte
}

// owner binds the sealed token to the person, who stays the same when the token moves to the queue of unlinks.
func (r linkRow) owner() string { return string(r.Provider) + ":" + r.Subject }

type accountRow struct {
	bun.BaseModel `bun:"table:accounts,alias:a"`
	linkRow

	ID                    uuid.UUID `bun:",pk"`
	Role                  account.Role
	Language              account.Language
	LanguageChosen        bool
	Email                 string
	EmailChosen           bool
	EmailVerified         bool
	ConfirmationEmail     string
	ConfirmationDigest    []byte
	ConfirmationExpiresAt time.Time `bun:",nullzero"`
	CreatedAt             time.Time
	EraseAt               time.Time `bun:",nullzero"`
	BlockedUntil          time.Time `bun:",nullzero"`
	ConsentDue            bool      `bun:",scanonly"`
}

var (
	selectAccount = "SELECT " + postgres.TableOf[accountRow]().Columns("") + ", " + pgstore.ConsentDue + " AS consent_due FROM accounts "
	accountByID   = selectAccount + "WHERE id = $1"
	lockAccount   = accountByID + " FOR " + pgstore.ForUpdate
	lockSignedIn  = accountByID + " AND ($2::text = '' OR EXISTS (SELECT FROM logins WHERE key_digest = decode($2, 'hex'))) FOR " + pgstore.ForUpdate
)

func (r accountRow) state() account.State {
	return account.State{
		ID: r.ID, Role: r.Role, Provider: r.Provider, Language: r.Language, Email: r.Email, EmailVerified: r.EmailVerified,
		LanguageChosen: r.LanguageChosen, EmailChosen: r.EmailChosen,
		Confirmation: account.Confirmation{Email: r.ConfirmationEmail, TokenDigest: r.ConfirmationDigest, ExpiresAt: r.ConfirmationExpiresAt},
		CreatedAt:    r.CreatedAt, EraseAt: r.EraseAt, BlockedUntil: r.BlockedUntil, Anonymous: r.Subject == "", ConsentDue: r.ConsentDue,
	}
}

// Enrol takes the provider's address, unless the person has chosen one here or it would replace a verified one unverified.
func (a *Accounts) Enrol(ctx context.Context, id uuid.UUID, role account.Role, identity account.Identity, now time.Time) (account.State, error) {
	row := accountRow{
		linkRow: linkRow{Provider: identity.Provider, Subject: identity.Subject},
		ID:      id, Role: role, Language: account.Korean, Email: identity.Email, EmailVerified: identity.EmailVerified, CreatedAt: now,
	}
	if identity.UnlinkToken != "" {
		sealed := a.Keys.Seal([]byte(identity.UnlinkToken), row.owner())
		row.UnlinkKeyName, row.UnlinkToken = sealed.KeyName, sealed.Ciphertext
	}
	err := a.DB.Conn(ctx).NewInsert().Model(&row).
		On("CONFLICT (provider, subject, role) DO UPDATE").
		Set("unlink_key_name = coalesce(EXCLUDED.unlink_key_name, a.unlink_key_name)").
		Set("unlink_token = coalesce(EXCLUDED.unlink_token, a.unlink_token)").
		Set("email = CASE WHEN a.email_chosen OR a.email_verified AND NOT EXCLUDED.email_verified THEN a.email ELSE EXCLUDED.email END").
		Set("email_verified = a.email_verified OR EXCLUDED.email_verified").
		Returning("*").Scan(ctx)
	return row.state(), err
}

func (a *Accounts) Get(ctx context.Context, id uuid.UUID) (account.State, error) {
	row, err := postgres.One[accountRow](ctx, a.DB, accountByID, id)
	return row.state(), pgstore.OrMissing(err, account.ErrNotFound)
}

func (a *Accounts) GetByConfirmation(ctx context.Context, tokenDigest []byte) (account.State, error) {
	var row accountRow
	err := a.DB.Conn(ctx).NewSelect().Model(&row).Where("confirmation_digest = ?", tokenDigest).Scan(ctx)
	return row.state(), pgstore.OrMissing(err, account.ErrBadConfirmation)
}

func (a *Accounts) Lock(ctx context.Context, id uuid.UUID) (account.State, error) {
	row, err := postgres.One[accountRow](ctx, a.DB, lockAccount, id)
	return row.state(), pgstore.OrMissing(err, account.ErrNotFound)
}

func (a *Accounts) LockSignedIn(ctx context.Context, id uuid.UUID, login account.LoginID) (account.State, error) {
	row, err := postgres.One[accountRow](ctx, a.DB, lockSignedIn, id, string(login))
	return row.state(), pgstore.OrMissing(err, account.ErrSignedOut)
}

func (a *Accounts) Save(ctx context.Context, s account.State) error {
	row := accountRow{
		ID: s.ID, Language: s.Language, Email: s.Email, EmailVerified: s.EmailVerified, EraseAt: s.EraseAt,
		LanguageChosen: s.LanguageChosen, EmailChosen: s.EmailChosen, BlockedUntil: s.BlockedUntil,
		ConfirmationEmail: s.Confirmation.Email, ConfirmationDigest: s.Confirmation.TokenDigest, ConfirmationExpiresAt: s.Confirmation.ExpiresAt,
	}
	_, err := a.DB.Conn(ctx).NewUpdate().Model(&row).WherePK().
		Column("language", "language_chosen", "email", "email_verified", "email_chosen", "erase_at", "blocked_until",
			"confirmation_email", "confirmation_digest", "confirmation_expires_at").
		Exec(ctx)
	return err
}

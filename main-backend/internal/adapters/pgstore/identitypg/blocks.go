package identitypg

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/convert"
	"lastcall/platform/doctor"
	"lastcall/platform/keyring"
	"lastcall/platform/postgres"
)

const markKeyOwner = "block marks"

// Blocks implements identityports.Blocks.
//
// A person's mark is an HMAC of their link to the provider. It cannot be worked out again after erasure,
// so its key never changes: that is random, and is sealed like any other secret.
type Blocks struct {
	DB   *postgres.DB
	Keys *keyring.Ring
}

type blockRow struct {
	bun.BaseModel `bun:"table:blocks"`

	ID        uuid.UUID `bun:",pk"`
	AccountID uuid.UUID
	Reason    string
	Operator  string
	At        time.Time `bun:"blocked_at"`
	Until     time.Time `bun:"ends_at"`
	LiftedAt  time.Time `bun:",nullzero"`
	Mark      []byte
}

func (b *Blocks) Add(ctx context.Context, block account.Block) error {
	key := b.Keys.Seal([]byte(rand.Text()), markKeyOwner)
	if _, err := b.DB.Exec(ctx, "INSERT INTO block_key (key_name, ciphertext) VALUES ($1, $2) ON CONFLICT DO NOTHING", key.KeyName, key.Ciphertext); err != nil {
		return err
	}
	holder, err := postgres.One[accountRow](ctx, b.DB, accountByID, block.AccountID)
	if err != nil {
		return err
	}
	row := blockRow{ID: block.ID, AccountID: block.AccountID, Reason: block.Reason, Operator: block.Operator, At: block.At, Until: block.Until}
	if row.Mark, err = b.markOf(ctx, holder.linkRow); err != nil {
		return err
	}
	_, err = b.DB.Conn(ctx).NewInsert().Model(&row).Returning("").Exec(ctx)
	return err
}

func (b *Blocks) Lift(ctx context.Context, accountID uuid.UUID, now time.Time) error {
	_, err := b.DB.Exec(ctx, "UPDATE blocks SET lifted_at = $2, mark = NULL WHERE account_id = $1 AND lifted_at IS NULL AND ends_at > $2", accountID, now)
	return err
}

func (b *Blocks) Inherit(ctx context.Context, accountID uuid.UUID, link account.Link, now time.Time) (time.Time, error) {
	var until bun.NullTime
	mark, err := b.markOf(ctx, linkRow{Provider: link.Provider, Subject: link.Subject})
	if err == nil {
		err = b.DB.Conn(ctx).NewRaw("UPDATE blocks SET account_id = ? WHERE mark = ? AND ends_at > ? RETURNING ends_at", accountID, mark, now).Scan(ctx, &until)
	}
	return until.Time, pgstore.OrMissing(err, nil)
}

func (b *Blocks) Of(ctx context.Context, accountID uuid.UUID) ([]account.Block, error) {
	rows, err := postgres.All[blockRow](ctx, b.DB, "SELECT * FROM blocks WHERE account_id = $1 ORDER BY id DESC", accountID)
	return convert.Slice(rows, func(r blockRow) account.Block {
		return account.Block{ID: r.ID, AccountID: r.AccountID, Reason: r.Reason, Operator: r.Operator, At: r.At, Until: r.Until, LiftedAt: r.LiftedAt}
	}), err
}

func (b *Blocks) DropMarks(ctx context.Context, now time.Time) error {
	_, err := b.DB.Exec(ctx, "UPDATE blocks SET mark = NULL WHERE mark IS NOT NULL AND ends_at <= $1", now)
	return err
}

// Reencrypt seals the marks' key under the first encryption key, and returns 1 if it was under another.
func (b *Blocks) Reencrypt(ctx context.Context) (int, error) {
	key, err := b.key(ctx)
	if err != nil {
		return 0, pgstore.OrMissing(err, nil)
	}
	sealed := b.Keys.Seal(key, markKeyOwner)
	count, err := b.DB.Exec(ctx, "UPDATE block_key SET key_name = $1, ciphertext = $2 WHERE key_name <> $1", sealed.KeyName, sealed.Ciphertext)
	return int(count), err
}

// ExamineKeys opens the marks' key, if there is one.
func (b *Blocks) ExamineKeys(ctx context.Context) error {
	_, err := b.key(ctx)
	return doctor.Blame("ENCRYPTION_KEYS", pgstore.OrMissing(err, nil))
}

func (b *Blocks) markOf(ctx context.Context, link linkRow) ([]byte, error) {
	key, err := b.key(ctx)
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(link.owner()))
	return mac.Sum(nil), err
}

// key fails with sql.ErrNoRows until the first block.
func (b *Blocks) key(ctx context.Context) ([]byte, error) {
	sealed, err := postgres.One[keyring.Sealed](ctx, b.DB, "SELECT key_name, ciphertext FROM block_key")
	if err != nil {
		return nil, err
	}
	return b.Keys.Open(sealed, markKeyOwner)
}

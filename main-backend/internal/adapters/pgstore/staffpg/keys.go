package staffpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Keys implements staffports.Keys.
type Keys struct {
	DB *postgres.DB
}

type keyRow struct {
	bun.BaseModel `bun:"table:api_keys"`

	ID      uuid.UUID `bun:",pk"`
	OwnerID uuid.UUID
	postColumns
	SecretDigest []byte
	CreatedAt    time.Time
	LastUsedAt   time.Time `bun:",nullzero"`
	RevokedAt    time.Time `bun:",nullzero"`
}

func (r keyRow) key() team.Key {
	return team.Key{ID: r.ID, OwnerID: r.OwnerID, Post: team.Post(r.postColumns), CreatedAt: r.CreatedAt, LastUsedAt: r.LastUsedAt, RevokedAt: r.RevokedAt}
}

func (k *Keys) Add(ctx context.Context, key team.Key, secretDigest []byte) error {
	row := keyRow{ID: key.ID, OwnerID: key.OwnerID, postColumns: postColumns(key.Post), SecretDigest: secretDigest, CreatedAt: key.CreatedAt}
	_, err := k.DB.Conn(ctx).NewInsert().Model(&row).Returning("").Exec(ctx)
	return err
}

func (k *Keys) CountValid(ctx context.Context, ownerID uuid.UUID) (valid int, err error) {
	err = k.DB.Conn(ctx).NewRaw("SELECT count(*) FROM api_keys WHERE owner_id = ? AND revoked_at IS NULL", ownerID).Scan(ctx, &valid)
	return valid, err
}

func (k *Keys) Use(ctx context.Context, secretDigest []byte) (uuid.UUID, error) {
	found, err := postgres.One[struct{ ID uuid.UUID }](ctx, k.DB, `
		WITH valid AS (
			SELECT k.id FROM api_keys k JOIN accounts a ON a.id = k.owner_id WHERE secret_digest = $1 AND revoked_at IS NULL AND a.erase_at IS NULL
		), noted AS (
			UPDATE api_keys SET last_used_at = now() WHERE id = (SELECT id FROM valid) AND (last_used_at > now() - interval '1 minute') IS NOT TRUE
		)
		SELECT id FROM valid`, secretDigest)
	return found.ID, pgstore.OrMissing(err, team.ErrKeyInvalid)
}

func (k *Keys) Revoke(ctx context.Context, ownerID, id uuid.UUID) error {
	_, err := postgres.One[struct{ ID uuid.UUID }](ctx, k.DB, `
		WITH revoked AS (
			UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = $1 AND owner_id = $2 RETURNING id
		), removed AS (
			UPDATE store_members SET removed_at = now() WHERE member_id = (SELECT id FROM revoked) AND removed_at IS NULL
		)
		SELECT id FROM revoked`, id, ownerID)
	return pgstore.OrMissing(err, team.ErrKeyNotFound)
}

func (k *Keys) OfOwner(ctx context.Context, ownerID uuid.UUID, request page.Request) (page.List[team.Key], error) {
	list, err := pgstore.PageByID(ctx, k.DB.Conn(ctx).NewSelect().Where("owner_id = ?", ownerID), request, func(row keyRow) uuid.UUID { return row.ID })
	return page.Map(list, keyRow.key), err
}

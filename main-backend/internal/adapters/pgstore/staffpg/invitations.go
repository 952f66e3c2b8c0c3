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

// Invitations implements staffports.Invitations.
type Invitations struct {
	DB *postgres.DB
}

type invitationRow struct {
	bun.BaseModel `bun:"table:invitations"`

	ID      uuid.UUID `bun:",pk"`
	OwnerID uuid.UUID
	postColumns
	SecretDigest []byte
	ExpiresAt    time.Time
	UsedBy       uuid.NullUUID
}

func (r invitationRow) invitation() team.Invitation {
	return team.Invitation{ID: r.ID, OwnerID: r.OwnerID, Post: team.Post(r.postColumns), ExpiresAt: r.ExpiresAt, UsedBy: r.UsedBy.UUID}
}

func (i *Invitations) Add(ctx context.Context, added team.Invitation, secretDigest []byte) error {
	row := invitationRow{ID: added.ID, OwnerID: added.OwnerID, postColumns: postColumns(added.Post), SecretDigest: secretDigest, ExpiresAt: added.ExpiresAt}
	_, err := i.DB.Conn(ctx).NewInsert().Model(&row).Returning("").Exec(ctx)
	return err
}

func (i *Invitations) Lock(ctx context.Context, secretDigest []byte) (team.Invitation, error) {
	var row invitationRow
	err := i.DB.Conn(ctx).NewSelect().Model(&row).Where("secret_digest = ?", secretDigest).For(pgstore.ForUpdate).Scan(ctx)
	return row.invitation(), pgstore.OrMissing(err, team.ErrInvitationUnusable)
}

func (i *Invitations) NoteUse(ctx context.Context, used team.Invitation) error {
	_, err := i.DB.Exec(ctx, "UPDATE invitations SET used_by = $2, name = $3 WHERE id = $1", used.ID, used.UsedBy, used.Name)
	return err
}

func (i *Invitations) Open(ctx context.Context, ownerID, storeID uuid.UUID, now time.Time, request page.Request) (page.List[team.Invitation], error) {
	query := i.DB.Conn(ctx).NewSelect().Where("owner_id = ? AND ? = ANY (store_ids) AND used_by IS NULL AND expires_at > ?", ownerID, storeID, now)
	list, err := pgstore.PageByID(ctx, query, request, func(row invitationRow) uuid.UUID { return row.ID })
	return page.Map(list, invitationRow.invitation), err
}

func (i *Invitations) Remove(ctx context.Context, ownerID, id uuid.UUID) error {
	removed, err := i.DB.Exec(ctx, "DELETE FROM invitations WHERE id = $1 AND owner_id = $2 AND used_by IS NULL", id, ownerID)
	if err == nil && removed == 0 {
		return team.ErrInvitationNotFound
	}
	return err
}

func (i *Invitations) PruneExpired(ctx context.Context, now time.Time) error {
	return i.DB.PruneBefore(ctx, "invitations", "expires_at", now)
}

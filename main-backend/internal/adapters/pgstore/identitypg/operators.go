package identitypg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/operator"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Operators implements identityports.Operators.
type Operators struct {
	DB *postgres.DB
}

type operatorRow struct {
	bun.BaseModel `bun:"table:operators"`

	ID          uuid.UUID `bun:",pk"`
	Name        string
	Role        access.Role
	TokenDigest []byte
	AddedBy     string
	AddedAt     time.Time
	RevokedAt   time.Time `bun:",nullzero"`
}

func (r operatorRow) operator() operator.Operator {
	return operator.Operator{ID: r.ID, Name: r.Name, Role: r.Role, AddedBy: r.AddedBy, AddedAt: r.AddedAt, RevokedAt: r.RevokedAt}
}

func (o *Operators) Add(ctx context.Context, added operator.Operator, tokenDigest []byte) error {
	row := operatorRow{ID: added.ID, Name: added.Name, Role: added.Role, TokenDigest: tokenDigest, AddedBy: added.AddedBy, AddedAt: added.AddedAt}
	stored, err := pgstore.AffectedOne(o.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT DO NOTHING").Returning("").Exec(ctx))
	if err == nil && !stored {
		return operator.ErrNameTaken
	}
	return err
}

func (o *Operators) ByToken(ctx context.Context, tokenDigest []byte) (operator.Operator, error) {
	return o.one(ctx, "SELECT * FROM operators WHERE token_digest = ? AND revoked_at IS NULL", tokenDigest)
}

func (o *Operators) Revoke(ctx context.Context, id uuid.UUID, now time.Time) (operator.Operator, error) {
	return o.one(ctx, "UPDATE operators SET revoked_at = coalesce(revoked_at, ?) WHERE id = ? RETURNING *", now, id)
}

func (o *Operators) List(ctx context.Context, request page.Request) (page.List[operator.Operator], error) {
	list, err := pgstore.PageByID(ctx, o.DB.Conn(ctx).NewSelect(), request, func(row operatorRow) uuid.UUID { return row.ID })
	return page.Map(list, operatorRow.operator), err
}

func (o *Operators) one(ctx context.Context, query string, args ...any) (operator.Operator, error) {
	var row operatorRow
	err := o.DB.Conn(ctx).NewRaw(query, args...).Scan(ctx, &row)
	return row.operator(), pgstore.OrMissing(err, operator.ErrNotFound)
}

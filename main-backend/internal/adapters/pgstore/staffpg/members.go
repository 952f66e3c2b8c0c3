package staffpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Members implements staffports.Members and orderingports.Staff.
type Members struct {
	DB *postgres.DB
}

const (
	memberColumns = "m.store_id, m.member_id AS id, m.is_key, m.role, m.name, m.joined_at"
	memberships   = "SELECT " + memberColumns + `, a.email, s.name AS store_name
		FROM store_members m JOIN accounts a ON a.id = m.member_id JOIN stores s ON s.id = m.store_id JOIN accounts owner ON owner.id = s.seller_id
		WHERE m.removed_at IS NULL AND owner.erase_at IS NULL`
)

// Put shares the stores' locks, so that an erasure either sees the new rows or is seen.
func (m *Members) Put(ctx context.Context, members []team.Member) error {
	rows := convert.Slice(members, func(m team.Member) pgstore.Fragment {
		return bun.SafeQuery("(?::uuid, ?::uuid, ?, ?, ?, ?::timestamptz)", m.StoreID, m.ID, m.IsKey, m.Role, m.Name, m.JoinedAt)
	})
	_, err := m.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO store_members AS m (store_id, member_id, is_key, role, name, joined_at)
		SELECT given.* FROM (VALUES ?) given JOIN stores s ON s.id = given.column1 WHERE s.erased_at IS NULL ORDER BY s.id FOR SHARE OF s
		ON CONFLICT (store_id, member_id) DO UPDATE SET role = EXCLUDED.role, name = EXCLUDED.name, removed_at = NULL,
			joined_at = CASE WHEN m.removed_at IS NULL THEN m.joined_at ELSE EXCLUDED.joined_at END`, bun.List(rows))
	return err
}

func (m *Members) SetRole(ctx context.Context, storeID, accountID uuid.UUID, role access.Role) error {
	_, err := m.DB.Exec(ctx, "UPDATE store_members SET role = $3 WHERE store_id = $1 AND member_id = $2", storeID, accountID, string(role))
	return err
}

func (m *Members) Remove(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID, now time.Time) (bool, error) {
	removed, err := m.DB.Exec(ctx,
		"UPDATE store_members SET removed_at = $3 WHERE member_id = $1 AND store_id = ANY ($2) AND removed_at IS NULL AND NOT is_key", accountID, storeIDs, now)
	return removed > 0, err
}

func (m *Members) OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (list page.List[staffports.Membership], _ error) {
	after, err := page.After[uuid.UUID](request)
	if err != nil {
		return list, err
	}
	err = m.DB.Conn(ctx).NewRaw(memberships+" AND m.store_id = ? AND m.member_id > ? ORDER BY m.member_id LIMIT ?",
		storeID, convert.OrZero(after), request.Limit+1).Scan(ctx, &list.Items)
	if err != nil {
		return list, err
	}
	return page.Cut(request, list.Items, func(last staffports.Membership) uuid.UUID { return last.ID })
}

func (m *Members) OfAccount(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID) (found []staffports.Membership, err error) {
	err = m.DB.Conn(ctx).NewRaw(memberships+" AND m.member_id = ? AND m.store_id = ANY (?) ORDER BY m.store_id", accountID, pgstore.UUIDs(storeIDs)).Scan(ctx, &found)
	return found, err
}

func (m *Members) Named(ctx context.Context, storeIDs, ids []uuid.UUID) (found []team.Member, err error) {
	err = m.DB.Conn(ctx).NewRaw("SELECT "+memberColumns+` FROM store_members m WHERE store_id = ANY (?0) AND member_id = ANY (?1)
		UNION ALL SELECT id, seller_id, false, 'owner', '', created_at FROM stores WHERE id = ANY (?0) AND seller_id = ANY (?1)`,
		pgstore.UUIDs(storeIDs), pgstore.UUIDs(ids)).Scan(ctx, &found)
	return found, err
}

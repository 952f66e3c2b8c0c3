package notificationpg

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Notices implements notificationports.Notices and staffports.Notices.
type Notices struct {
	DB *postgres.DB
}

type noticeRow struct {
	bun.BaseModel `bun:"table:notices,alias:n"`

	ID          uuid.UUID `bun:",pk"`
	AccountID   uuid.UUID
	Position    int64 `bun:",nullzero"`
	Kind        notice.Kind
	OccurredAt  time.Time
	ReadAt      time.Time `bun:",nullzero"`
	StoreID     uuid.UUID
	StoreName   string
	OrderID     uuid.NullUUID
	ProductID   uuid.NullUUID
	Item        string
	MoreItems   int
	Amount      money.KRW
	BasisPoints int
	Reason      order.Reason
	Money       notice.Money
	Note        string
	Allergens   []food.Allergen `bun:",array"`
}

var noticeTable = postgres.TableOf[noticeRow]()

func (r noticeRow) notice() notice.Notice {
	return notice.Notice{
		ID: r.ID, AccountID: r.AccountID, Position: r.Position, Kind: r.Kind, At: r.OccurredAt, ReadAt: r.ReadAt,
		StoreID: r.StoreID, StoreName: r.StoreName, OrderID: r.OrderID.UUID, ProductID: r.ProductID.UUID,
		Item: r.Item, MoreItems: r.MoreItems, Amount: r.Amount, BasisPoints: r.BasisPoints, Reason: r.Reason, Money: r.Money, Allergens: r.Allergens,
		Note: r.Note,
	}
}

func (n *Notices) Queue(ctx context.Context, notices []notice.Notice) error {
	var mailed []uuid.UUID
	var copies staffCopies
	rows := convert.Slice(notices, func(n notice.Notice) noticeRow {
		id := uuid.Must(uuid.NewV7())
		if n.ByMail {
			mailed = append(mailed, id)
		}
		for _, role := range n.Kind.StaffRoles() {
			copies = staffCopies{append(copies.ids, id), append(copies.roles, string(role)), append(copies.withAmount, role.Has(access.SeeAmounts))}
		}
		return noticeRow{
			ID: id, AccountID: n.AccountID, Kind: n.Kind, OccurredAt: n.At, StoreID: n.StoreID, StoreName: n.StoreName,
			OrderID: pgstore.NullUUID(n.OrderID), ProductID: pgstore.NullUUID(n.ProductID),
			Item: n.Item, MoreItems: n.MoreItems, Amount: n.Amount, BasisPoints: n.BasisPoints, Reason: n.Reason, Money: n.Money, Allergens: n.Allergens,
			Note: n.Note,
		}
	})
	insert, args := noticeTable.Insert(rows...)
	return n.DB.Write(ctx, postgres.Statement(fmt.Sprintf(queueNotices, insert, len(args)+1, len(args)+2, len(args)+3, len(args)+4, len(args)+5, len(args)+6)),
		append(args, mailed, copies.ids, copies.roles, copies.withAmount, notice.OrderReceived, notice.RemindEvery.Seconds())...)
}

// staffCopies lists each notice with each role that gets a copy of it.
type staffCopies struct {
	ids        []uuid.UUID
	roles      []string
	withAmount []bool
}

// queueNotices is one statement, because every purchase waits for it. It locks the members, so that a removal finds their copies.
const queueNotices = `
	WITH given AS (%s RETURNING *), copies AS MATERIALIZED (
		SELECT gen_random_uuid() AS copy_id, m.member_id, copy.with_amount, given.*
		FROM given JOIN unnest($%[3]d::uuid[], $%[4]d::text[], $%[5]d::boolean[]) AS copy (id, role, with_amount) USING (id)
		JOIN store_members m ON m.store_id = given.store_id AND m.role = copy.role AND m.removed_at IS NULL AND NOT m.is_key
		WHERE (SELECT erase_at IS NULL FROM accounts WHERE id = m.member_id) FOR SHARE OF m
	), copied AS (
		INSERT INTO notices (id, account_id, kind, occurred_at, store_id, store_name, order_id, product_id, item, more_items, amount, basis_points, reason, money, note)
		SELECT copy_id, member_id, kind, occurred_at, store_id, store_name, order_id, product_id, item, more_items,
			CASE WHEN with_amount THEN amount ELSE 0 END, basis_points, reason, CASE WHEN with_amount THEN money ELSE '' END, note
		FROM copies ORDER BY serial
	), queued AS (
		SELECT id, account_id, id AS original FROM given UNION ALL SELECT copy_id, member_id, id FROM copies
	), pushed AS (
		INSERT INTO pushes (device_id, notice_id)
		SELECT unnest(ARRAY(SELECT id FROM push_devices WHERE account_id = queued.account_id)), queued.id FROM queued
	), reminded AS (
		INSERT INTO order_reminders (id, copy_ids, due_at)
		SELECT id, ARRAY(SELECT copy_id FROM copies WHERE copies.id = given.id), occurred_at + make_interval(secs => $%[7]d) FROM given WHERE kind = $%[6]d
	)
	INSERT INTO mails (account_id, recipient, language, notice_id)
	SELECT a.id, a.email, a.language, queued.id FROM queued JOIN accounts a ON a.id = queued.account_id
	WHERE queued.original = ANY ($%[2]d) AND a.email_verified ORDER BY queued.original`

func (n *Notices) Forget(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID) error {
	_, err := n.DB.Exec(ctx, "DELETE FROM notices WHERE account_id = $1 AND store_id = ANY ($2)", accountID, storeIDs)
	return err
}

func (n *Notices) QueueForFollowers(ctx context.Context, t notice.Notice) error {
	_, err := n.DB.Conn(ctx).ExecContext(ctx, `
		WITH queued AS (
			INSERT INTO notices (account_id, kind, occurred_at, store_id, store_name, product_id, item, more_items, amount, reason)
			SELECT customer_id, ?, ?, store_id, ?, ?, ?, 0, ?, '' FROM favourites JOIN accounts a ON a.id = customer_id
			WHERE store_id = ? AND a.erase_at IS NULL
			RETURNING id, account_id
		), agreed AS (
			SELECT * FROM queued WHERE (SELECT adverts FROM advert_consents WHERE account_id = queued.account_id ORDER BY serial DESC LIMIT 1)
		), pushed AS (
			INSERT INTO pushes (device_id, notice_id, advert) SELECT d.id, agreed.id, true FROM agreed JOIN push_devices d USING (account_id)
		)
		INSERT INTO mails (account_id, recipient, language, notice_id, advert)
		SELECT a.id, a.email, a.language, agreed.id, true FROM agreed JOIN accounts a ON a.id = agreed.account_id WHERE a.email_verified`,
		t.Kind, t.At, t.StoreName, t.ProductID, t.Item, t.Amount, t.StoreID)
	return err
}

func (n *Notices) QueueForBuyers(ctx context.Context, day store.Day, t notice.Notice) error {
	_, err := n.DB.Conn(ctx).ExecContext(ctx, `
		WITH queued AS (
			INSERT INTO notices (account_id, kind, occurred_at, store_id, store_name, order_id, product_id, item, more_items, amount, reason, allergens)
			SELECT customer_id, ?0, ?1, store_id, store_name, id, line.product_id, line.name, 0, 0, '', ?2
			FROM orders, jsonb_to_recordset(lines) AS line (product_id uuid, name text, allergens text[])
			WHERE store_id = ?3 AND placed_at >= ?4 AND business_date = ?5 AND status IN ('paid', 'accepted', 'completed', 'no_show')
				AND line.product_id = ?6 AND (line.allergens @> ?2) IS NOT TRUE
			RETURNING id, account_id
		), pushed AS (
			INSERT INTO pushes (device_id, notice_id) SELECT d.id, queued.id FROM queued JOIN push_devices d USING (account_id)
		)
		INSERT INTO mails (account_id, recipient, language, notice_id)
		SELECT a.id, a.email, a.language, queued.id FROM queued JOIN accounts a ON a.id = queued.account_id WHERE a.email_verified`,
		t.Kind, t.At, pgdialect.Array(t.Allergens), day.StoreID, day.OpensAt, pgstore.Date(day.Date), t.ProductID)
	return err
}

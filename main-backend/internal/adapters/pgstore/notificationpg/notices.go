package notificationpg

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Notices implements notificationports.Notices.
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
	rows := convert.Slice(notices, func(n notice.Notice) noticeRow {
		id := uuid.Must(uuid.NewV7())
		if n.ByMail {
			mailed = append(mailed, id)
		}
		return noticeRow{
			ID: id, AccountID: n.AccountID, Kind: n.Kind, OccurredAt: n.At, StoreID: n.StoreID, StoreName: n.StoreName,
			OrderID: pgstore.NullUUID(n.OrderID), ProductID: pgstore.NullUUID(n.ProductID),
			Item: n.Item, MoreItems: n.MoreItems, Amount: n.Amount, BasisPoints: n.BasisPoints, Reason: n.Reason, Money: n.Money, Allergens: n.Allergens,
			Note: n.Note,
		}
	})
	insert, args := noticeTable.Insert(rows...)
	_, err := n.DB.Exec(ctx, postgres.Statement(fmt.Sprintf(`
		WITH queued AS (%s RETURNING id, account_id)
		INSERT INTO mails (account_id, recipient, language, notice_id)
		SELECT a.id, a.email, a.language, queued.id FROM queued JOIN accounts a ON a.id = queued.account_id
		WHERE queued.id = ANY ($%d) AND a.email_verified ORDER BY queued.id`, insert, len(args)+1)), append(args, mailed)...)
	return err
}

func (n *Notices) QueueForFollowers(ctx context.Context, t notice.Notice) error {
	_, err := n.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO notices (account_id, kind, occurred_at, store_id, store_name, product_id, item, more_items, amount, reason)
		SELECT customer_id, ?, ?, store_id, ?, ?, ?, 0, ?, '' FROM favourites JOIN accounts a ON a.id = customer_id
		WHERE store_id = ? AND a.erase_at IS NULL`,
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
		)
		INSERT INTO mails (account_id, recipient, language, notice_id)
		SELECT a.id, a.email, a.language, queued.id FROM queued JOIN accounts a ON a.id = queued.account_id WHERE a.email_verified`,
		t.Kind, t.At, pgdialect.Array(t.Allergens), day.StoreID, day.OpensAt, pgstore.Date(day.Date), t.ProductID)
	return err
}

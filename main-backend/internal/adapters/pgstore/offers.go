package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/postgres"
)

// Offers implements ports.Offers.
type Offers struct {
	DB *postgres.DB
}

type offerRow struct {
	productRow
	stock.Level
}

func (r offerRow) offer() stock.Offer { return stock.Offer{Product: r.state(), Level: r.Level} }

func (o *Offers) Open(ctx context.Context, day store.DayID) error {
	_, err := o.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO offers (store_id, business_date, product_id, quantity)
		SELECT store_id, ?0, id, daily_quantity FROM products p
		WHERE store_id = ?1 AND retired_at IS NULL
			AND NOT EXISTS (SELECT FROM offers WHERE store_id = ?1 AND business_date = ?0 AND product_id = p.id)`,
		date(day.Date), day.StoreID)
	return err
}

func (o *Offers) ListOfDay(ctx context.Context, day store.DayID) ([]stock.Offer, error) {
	return scanOffers(ctx, o.ofDay(ctx, day))
}

func (o *Offers) Find(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error) {
	return scanOffers(ctx, o.ofDay(ctx, day).Where("o.product_id IN (?)", bun.List(productIDs)))
}

func (o *Offers) Lock(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error) {
	return scanOffers(ctx, o.ofDay(ctx, day).Where("o.product_id IN (?)", bun.List(productIDs)).For(forUpdate+" OF o"))
}

// Move is one conditional update. It locks the rows in the order of their products, so that baskets cannot deadlock,
// and works from the locked rows, which may be newer than the statement's snapshot.
func (o *Offers) Move(ctx context.Context, day store.DayID, moves []stock.Move) ([]stock.Level, error) {
	rows := convert(moves, func(m stock.Move) any {
		return bun.SafeQuery("(?::uuid, ?, ?, ?)", m.ProductID, m.Quantity, m.Held, m.Sold)
	})
	var levels []stock.Level
	err := o.DB.Conn(ctx).NewRaw(`
		WITH next AS MATERIALIZED (
			SELECT o.product_id, o.quantity + m.quantity AS quantity, o.held + m.held AS held, o.sold + m.sold AS sold,
				o.version + 1 AS version
			FROM offers o JOIN (VALUES ?2) AS m (product_id, quantity, held, sold) USING (product_id)
			WHERE o.store_id = ?0 AND o.business_date = ?1
			ORDER BY o.product_id
			FOR NO KEY UPDATE OF o
		)
		UPDATE offers o SET quantity = next.quantity, held = next.held, sold = next.sold, version = next.version
		FROM next
		WHERE o.store_id = ?0 AND o.business_date = ?1 AND o.product_id = next.product_id
			AND (SELECT count(*) FROM next WHERE held + sold <= quantity) = ?3
		RETURNING o.product_id, o.quantity, o.held, o.sold, o.version`,
		day.StoreID, date(day.Date), bun.List(rows), len(moves)).Scan(ctx, &levels)
	if err == nil && len(levels) == 0 {
		return nil, stock.ErrSoldOut
	}
	return levels, err
}

func (o *Offers) ofDay(ctx context.Context, day store.DayID) *bun.SelectQuery {
	return selectOffers(o.DB.Conn(ctx)).Where("o.store_id = ? AND o.business_date = ?", day.StoreID, date(day.Date))
}

func selectOffers(db bun.IDB) *bun.SelectQuery {
	return db.NewSelect().ColumnExpr("p.*, o.product_id, o.quantity, o.held, o.sold, o.version").
		TableExpr("offers o").Join("JOIN products p ON p.id = o.product_id").OrderExpr("o.product_id")
}

func scanOffers(ctx context.Context, query *bun.SelectQuery) ([]stock.Offer, error) {
	var rows []offerRow
	err := query.Scan(ctx, &rows)
	return convert(rows, offerRow.offer), err
}

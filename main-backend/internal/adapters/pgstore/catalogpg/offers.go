package catalogpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Offers implements catalogports.Offers.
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
		INSERT INTO offers (store_id, business_date, product_id, quantity, sells_until)
		SELECT store_id, ?0, id, coalesce((SELECT available FROM stock_counts WHERE product_id = p.id AND business_date = ?0), daily_quantity), pickup_ends_at
		FROM products p JOIN business_days USING (store_id)
		WHERE store_id = ?1 AND business_date = ?0 AND retired_at IS NULL
			AND NOT EXISTS (SELECT FROM offers WHERE store_id = ?1 AND business_date = ?0 AND product_id = p.id)`,
		pgstore.Date(day.Date), day.StoreID)
	return err
}

const levelColumns = "o.product_id, o.quantity, o.held, o.sold, o.reserved, o.waiting, o.wanted, o.least_wanted, o.version"

var (
	selectOffers = "SELECT " + postgres.TableOf[productRow]().Columns("p.") + ", " + levelColumns + `
		FROM offers o JOIN products p ON p.id = o.product_id`
	offersOfDay = selectOffers + " WHERE o.store_id = $1 AND o.business_date = " + pgstore.DayOrLatest("$1", "$2")
	listOffers  = offersOfDay + " ORDER BY o.product_id"
	findOffers  = offersOfDay + " AND o.product_id = ANY ($3) ORDER BY o.product_id"
	lockOffers  = findOffers + " FOR " + pgstore.ForUpdate + " OF o"
)

func (o *Offers) ListOfDay(ctx context.Context, day store.DayID) ([]stock.Offer, error) {
	return o.read(ctx, listOffers, day.StoreID, pgstore.Date(day.Date))
}

func (o *Offers) Find(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error) {
	return o.read(ctx, findOffers, day.StoreID, pgstore.Date(day.Date), productIDs)
}

func (o *Offers) Lock(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error) {
	return o.read(ctx, lockOffers, day.StoreID, pgstore.Date(day.Date), productIDs)
}

func (o *Offers) read(ctx context.Context, statement postgres.Statement, args ...any) ([]stock.Offer, error) {
	rows, err := postgres.All[offerRow](ctx, o.DB, statement, args...)
	return convert.Slice(rows, offerRow.offer), err
}

// moveUnits is stock.Level.After as one conditional update. It locks the rows in the order of their products, so that baskets cannot deadlock,
// and works from the locked rows, which may be newer than the statement's snapshot.
const moveUnits = `
	WITH next AS MATERIALIZED (
		SELECT o.product_id, o.quantity + m.quantity AS quantity, o.held + m.held AS held, o.sold + m.sold AS sold,
			o.written_off - CASE WHEN m.sold < 0 THEN m.quantity ELSE 0 END AS written_off, o.version + 1 AS version,
			CASE WHEN freed > 0 AND o.waiting > 0 AND free >= o.least_wanted THEN least(free, o.wanted) WHEN freed > 0 THEN 0 ELSE least(o.reserved, free) END AS reserved,
			free >= CASE WHEN m.held + m.sold > 0 THEN o.reserved ELSE 0 END AS allowed
		FROM offers o JOIN unnest($3::uuid[], $4::int[], $5::int[], $6::int[]) AS m (product_id, quantity, held, sold) USING (product_id),
			LATERAL (SELECT m.quantity - m.held - m.sold AS freed) move, LATERAL (SELECT o.quantity - o.held - o.sold + freed AS free) after
		WHERE o.store_id = $1 AND o.business_date = $2 AND o.product_id = ANY ($3)
		ORDER BY o.product_id
		FOR NO KEY UPDATE OF o
	)
	UPDATE offers o SET quantity = next.quantity, held = next.held, sold = next.sold, reserved = next.reserved, written_off = next.written_off, version = next.version
	FROM next
	WHERE o.store_id = $1 AND o.business_date = $2 AND o.product_id = ANY ($3) AND o.product_id = next.product_id
		AND (SELECT count(*) FROM next WHERE allowed) = cardinality($3)
	RETURNING ` + levelColumns

func (o *Offers) Move(ctx context.Context, day store.DayID, moves []stock.Move) ([]stock.Level, error) {
	levels, err := postgres.All[stock.Level](ctx, o.DB, moveUnits, day.StoreID, pgstore.Date(day.Date),
		convert.Slice(moves, func(m stock.Move) uuid.UUID { return m.ProductID }), convert.Slice(moves, func(m stock.Move) int { return m.Quantity }),
		convert.Slice(moves, func(m stock.Move) int { return m.Held }), convert.Slice(moves, func(m stock.Move) int { return m.Sold }))
	if err == nil && len(levels) == 0 {
		return nil, stock.ErrSoldOut
	}
	return levels, err
}

func (o *Offers) Reserve(ctx context.Context, day store.DayID, level stock.Level) (stock.Level, error) {
	return postgres.One[stock.Level](ctx, o.DB, `
		UPDATE offers o SET reserved = $4, waiting = $5, wanted = $6, least_wanted = $7, version = version + 1
		WHERE store_id = $1 AND business_date = $2 AND product_id = $3 RETURNING `+levelColumns,
		day.StoreID, pgstore.Date(day.Date), level.ProductID, level.Reserved, level.Waiting, level.Wanted, level.LeastWanted)
}

package orderingpg

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/waiting"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// WaitingLists implements orderingports.WaitingLists.
type WaitingLists struct {
	DB *postgres.DB
}

type listRow struct {
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
	ProductID    uuid.UUID
}

func (r listRow) list() waiting.List {
	return waiting.List{Day: store.DayID{StoreID: r.StoreID, Date: calendar.Date(r.BusinessDate)}, ProductID: r.ProductID}
}

type entryRow struct {
	listRow
	CustomerID uuid.UUID
	Quantity   int
	JoinedAt   time.Time
}

func (r entryRow) entry() waiting.Entry {
	return waiting.Entry{List: r.list(), CustomerID: r.CustomerID, Quantity: r.Quantity, JoinedAt: r.JoinedAt}
}

const (
	entryColumns = "w.store_id, w.business_date, w.product_id, w.customer_id, w.quantity, w.joined_at"
	onList       = " FROM waiting_entries w WHERE product_id = $1 AND business_date = $2"
	// stillSelling is the opposite of waiting.Ended, for a day d and a product p.
	stillSelling = `d.closed_early_at IS NULL AND d.pickup_ends_at > ?0 AND p.retired_at IS NULL
		AND NOT d.recalls @> jsonb_build_array(jsonb_build_object('product_id', p.id))`
)

func (w *WaitingLists) StoreOf(ctx context.Context, productID uuid.UUID) (uuid.UUID, error) {
	id, err := postgres.One[listRow](ctx, w.DB, "SELECT store_id FROM products WHERE id = $1", productID)
	return id.StoreID, pgstore.OrMissing(err, food.ErrNotFound)
}

func (w *WaitingLists) Put(ctx context.Context, entry waiting.Entry) error {
	_, err := w.DB.Exec(ctx, `
		INSERT INTO waiting_entries (product_id, business_date, customer_id, store_id, quantity, joined_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (customer_id, product_id, business_date) DO UPDATE SET quantity = EXCLUDED.quantity`,
		entry.ProductID, pgstore.Date(entry.Day.Date), entry.CustomerID, entry.Day.StoreID, entry.Quantity, entry.JoinedAt)
	return err
}

func (w *WaitingLists) Remove(ctx context.Context, list waiting.List, customerID uuid.UUID) error {
	_, err := w.DB.Exec(ctx, "DELETE"+onList+" AND customer_id = $3", list.ProductID, pgstore.Date(list.Day.Date), customerID)
	return err
}

func (w *WaitingLists) Clear(ctx context.Context, list waiting.List) error {
	_, err := w.DB.Exec(ctx, "DELETE"+onList, list.ProductID, pgstore.Date(list.Day.Date))
	return err
}

func (w *WaitingLists) Demand(ctx context.Context, list waiting.List) (stock.Demand, error) {
	return postgres.One[stock.Demand](ctx, w.DB, "SELECT count(*) AS waiting, sum(quantity) AS wanted, min(quantity) AS least_wanted"+onList,
		list.ProductID, pgstore.Date(list.Day.Date))
}

func (w *WaitingLists) First(ctx context.Context, list waiting.List, units int, without []uuid.UUID) (waiting.Entry, error) {
	rows, err := postgres.All[entryRow](ctx, w.DB, "SELECT "+entryColumns+onList+" AND quantity <= $3 AND customer_id <> ALL ($4) ORDER BY serial LIMIT 1",
		list.ProductID, pgstore.Date(list.Day.Date), units, convert.OrEmpty(without))
	if err != nil || len(rows) == 0 {
		return waiting.Entry{}, err
	}
	return rows[0].entry(), nil
}

type placeRow struct {
	entryRow
	Position               int
	StoreName, ProductName string
	EndsAt                 time.Time
}

func (w *WaitingLists) OfCustomer(ctx context.Context, customerID uuid.UUID, now time.Time) ([]waiting.Place, error) {
	var rows []placeRow
	err := w.DB.Conn(ctx).NewRaw("SELECT "+entryColumns+`, s.name AS store_name, p.name AS product_name, d.pickup_ends_at AS ends_at,
			(SELECT count(*) FROM waiting_entries WHERE product_id = w.product_id AND business_date = w.business_date AND serial <= w.serial) AS position
		FROM waiting_entries w JOIN business_days d USING (store_id, business_date) JOIN products p ON p.id = w.product_id JOIN stores s ON s.id = w.store_id
		WHERE w.customer_id = ?1 AND `+stillSelling+" ORDER BY w.serial", now, customerID).Scan(ctx, &rows)
	return convert.Slice(rows, func(r placeRow) waiting.Place {
		return waiting.Place{Entry: r.entry(), Position: r.Position, StoreName: r.StoreName, ProductName: r.ProductName, EndsAt: r.EndsAt}
	}), err
}

func (w *WaitingLists) WithReserve(ctx context.Context) batch.Backlog[waiting.List] {
	return w.lists(ctx, bun.Safe("reserved > 0 AND (SELECT status = 'published' AND NOT secret_rejected FROM stores WHERE id = o.store_id)"))
}

func (w *WaitingLists) ToReview(ctx context.Context, now time.Time) batch.Backlog[waiting.List] {
	return w.lists(ctx, bun.SafeQuery(`quantity - held - sold >= least_wanted OR NOT (
		SELECT `+stillSelling+` FROM business_days d, products p WHERE (d.store_id, d.business_date, p.id) = (o.store_id, o.business_date, o.product_id))`, now))
}

func (w *WaitingLists) lists(ctx context.Context, condition pgstore.Fragment) batch.Backlog[waiting.List] {
	return pgstore.Backlog(ctx, w.DB, func(last listRow) pgstore.Fragment {
		return bun.SafeQuery(`
			SELECT store_id, business_date, product_id FROM offers o WHERE waiting > 0 AND (?) AND (product_id, business_date) > (?, ?)
			ORDER BY product_id, business_date`, condition, last.ProductID, cmp.Or(last.BusinessDate, "-infinity"))
	}, listRow.list)
}

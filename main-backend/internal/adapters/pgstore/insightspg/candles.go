package insightspg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// CandleRepository implements insightsports.CandleRepository.
type CandleRepository struct {
	DB *postgres.DB
}

type candleRow struct {
	bun.BaseModel `bun:"table:sales_candles"`

	StoreID        uuid.UUID
	ProductID      uuid.UUID `bun:",pk"`
	Minute         time.Time `bun:",pk"`
	Open           money.KRW `bun:",nullzero"`
	OpenAt         time.Time `bun:",nullzero"`
	OpenID         int64     `bun:",nullzero"`
	Close          money.KRW `bun:",nullzero"`
	CloseAt        time.Time `bun:",nullzero"`
	CloseID        int64     `bun:",nullzero"`
	High           money.KRW `bun:",nullzero"`
	Low            money.KRW `bun:",nullzero"`
	Units          int64
	Revenue        money.KRW
	RefundedUnits  int64
	RefundedAmount money.KRW
}

func (a *CandleRepository) StoresOf(ctx context.Context, productIDs []uuid.UUID) (map[uuid.UUID]uuid.UUID, error) {
	var products, stores []uuid.UUID
	err := a.DB.Conn(ctx).NewRaw("SELECT id, store_id FROM products WHERE id = ANY (?)", pgstore.UUIDs(productIDs)).Scan(ctx, &products, &stores)
	storeOf := make(map[uuid.UUID]uuid.UUID, len(products))
	for i, product := range products {
		storeOf[product] = stores[i]
	}
	return storeOf, err
}

func (a *CandleRepository) Remember(ctx context.Context, stream insight.Stream, ticks []insight.Tick) ([]int64, error) {
	rows := convert.Slice(ticks, func(tick insight.Tick) pgstore.Fragment { return bun.SafeQuery("(?, ?, ?)", stream, tick.ID, tick.At) })
	var ids []int64
	err := a.DB.Conn(ctx).NewRaw("INSERT INTO insight_seen_ticks (stream, id, occurred_at) VALUES ? ON CONFLICT DO NOTHING RETURNING id",
		bun.List(rows)).Scan(ctx, &ids)
	return ids, err
}

func (a *CandleRepository) LockCandles(ctx context.Context, slots []insight.Slot) (map[insight.Slot]insight.Candle, error) {
	if err := lockInsightStores(ctx, a.DB, convert.Slice(slots, func(slot insight.Slot) uuid.UUID { return slot.StoreID })...); err != nil {
		return nil, err
	}
	wanted := convert.Slice(slots, func(slot insight.Slot) pgstore.Fragment {
		return bun.SafeQuery("(?::uuid, ?::uuid, ?::timestamptz)", slot.StoreID, slot.ProductID, slot.Minute)
	})
	var rows []candleRow
	err := a.DB.Conn(ctx).NewRaw(`
		WITH slots AS (SELECT DISTINCT * FROM (VALUES ?) AS slot (store_id, product_id, minute)),
		unverified AS (
			INSERT INTO insight_minutes AS m (store_id, minute, verified, revision)
			SELECT DISTINCT store_id, minute, false, revision FROM slots JOIN insight_stores USING (store_id)
			ON CONFLICT (store_id, minute) DO UPDATE SET revision = EXCLUDED.revision WHERE NOT m.verified
			RETURNING store_id, minute
		)
		SELECT * FROM slots JOIN unverified USING (store_id, minute) LEFT JOIN sales_candles USING (store_id, product_id, minute)`,
		bun.List(wanted)).Scan(ctx, &rows)

	candles := make(map[insight.Slot]insight.Candle, len(rows))
	for _, r := range rows {
		candles[insight.Slot{StoreID: r.StoreID, ProductID: r.ProductID, Minute: r.Minute.UTC()}] = insight.Candle{
			Open: insight.Trade{At: r.OpenAt, ID: r.OpenID, Price: r.Open}, Close: insight.Trade{At: r.CloseAt, ID: r.CloseID, Price: r.Close},
			High: r.High, Low: r.Low, Units: r.Units, Revenue: r.Revenue, RefundedUnits: r.RefundedUnits, RefundedAmount: r.RefundedAmount,
		}
	}
	return candles, err
}

func (a *CandleRepository) SaveCandles(ctx context.Context, candles map[insight.Slot]insight.Candle) error {
	rows := make([]candleRow, 0, len(candles))
	for slot, c := range candles {
		rows = append(rows, candleRow{
			StoreID: slot.StoreID, ProductID: slot.ProductID, Minute: slot.Minute,
			Open: c.Open.Price, OpenAt: c.Open.At, OpenID: c.Open.ID, Close: c.Close.Price, CloseAt: c.Close.At, CloseID: c.Close.ID,
			High: c.High, Low: c.Low, Units: c.Units, Revenue: c.Revenue, RefundedUnits: c.RefundedUnits, RefundedAmount: c.RefundedAmount,
		})
	}
	_, err := a.DB.Conn(ctx).NewInsert().Model(&rows).On("CONFLICT (product_id, minute) DO UPDATE").Returning("").Exec(ctx)
	return err
}

func (a *CandleRepository) AddInterest(ctx context.Context, counts map[insight.Slot]insight.Interest) error {
	rows := make([]pgstore.Fragment, 0, len(counts))
	for slot, c := range counts {
		rows = append(rows, bun.SafeQuery("(?, ?, ?, ?, ?)", slot.ProductID, slot.Minute, c.Views, c.SoldOutViews, c.RefusedOrders))
	}
	_, err := a.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO demand_counts AS d (product_id, minute, views, sold_out_views, refused_orders) VALUES ?
		ON CONFLICT (product_id, minute) DO UPDATE SET views = d.views + EXCLUDED.views,
			sold_out_views = d.sold_out_views + EXCLUDED.sold_out_views, refused_orders = d.refused_orders + EXCLUDED.refused_orders`,
		bun.List(rows))
	return err
}

func (a *CandleRepository) ForgetBefore(ctx context.Context, cutOff time.Time) error {
	return a.DB.PruneBefore(ctx, "insight_seen_ticks", "occurred_at", cutOff)
}

// lockInsightStores is the write boundary between the consumer and the verifier. It locks in the order of the ids.
func lockInsightStores(ctx context.Context, db *postgres.DB, storeIDs ...uuid.UUID) error {
	_, err := db.Conn(ctx).ExecContext(ctx, `
		INSERT INTO insight_stores AS s (store_id, revision) SELECT DISTINCT unnest(?), 1 ORDER BY 1
		ON CONFLICT (store_id) DO UPDATE SET revision = s.revision + 1`, pgstore.UUIDs(storeIDs))
	return err
}

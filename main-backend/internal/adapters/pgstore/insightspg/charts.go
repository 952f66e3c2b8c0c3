package insightspg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/postgres"
)

// Charts implements insightsports.Charts. Every interval is derived from the minutes, so a repaired minute repairs them all.
type Charts struct {
	DB *postgres.DB
}

// bucket is a query for the interval that holds an instant: its start, its finish, and until when rows count in it.
func bucket(series insight.Series, instant pgstore.Fragment) pgstore.Fragment {
	if series.Interval == insight.BusinessDay {
		return bun.SafeQuery(`
			SELECT opens_at AS start, closes_at AS finish, coalesce((
				SELECT opens_at FROM business_days WHERE store_id = ?0 AND business_date > d.business_date ORDER BY business_date LIMIT 1
			), 'infinity') AS until
			FROM business_days d WHERE store_id = ?0 AND business_date <= ?1::date + 1 AND opens_at <= ?1
			ORDER BY business_date DESC LIMIT 1`, series.StoreID, instant)
	}
	return bun.SafeQuery("SELECT start, start + ?0 AS finish, start + ?0 AS until FROM date_bin(?0, ?1, 'epoch') start",
		bun.SafeQuery("make_interval(secs => ?)", series.Interval.Width().Seconds()), instant)
}

// bucketed groups the rows "c" of a source into the series' intervals "b", oldest first. It steps from each interval
// to the next that has a row, so that a page reads only its own rows however long the series is.
func (c *Charts) bucketed(ctx context.Context, rows source, series insight.Series, after *time.Time, limit int) *bun.SelectQuery {
	edge := func(column bun.Safe, instant time.Time) pgstore.Fragment {
		return bun.SafeQuery("(SELECT ? FROM (?) edge)", column, bucket(series, bun.SafeQuery("?::timestamptz", instant)))
	}
	from := pgstore.Fragment(bun.SafeQuery("coalesce(?, ?)", edge("start", series.From), series.From))
	if after != nil {
		from = bun.SafeQuery("greatest(?, ?)", from, edge("until", *after))
	}
	steps := c.DB.Conn(ctx).NewRaw(`
		SELECT NULL::timestamptz AS start, NULL::timestamptz AS finish, ? AS until, 0 AS step
		UNION ALL
		SELECT next.*, step + 1 FROM steps, LATERAL (? OFFSET 0) first, LATERAL (?) next WHERE step < ? AND next.start < ?`,
		from, rows.first(bun.Safe("steps.until"), edge("until", series.To)), bucket(series, bun.Safe("first.at")), limit, series.To)
	return c.DB.Conn(ctx).NewSelect().WithRecursive("steps", steps).
		TableExpr("steps b, LATERAL (? OFFSET 0) c", rows.between(bun.Safe("b.start"), bun.Safe("b.until"))).
		ColumnExpr("b.start").Where("b.step > 0").GroupExpr("b.start, b.finish").OrderExpr("b.start")
}

func (c *Charts) Bars(ctx context.Context, series insight.Series, now time.Time, after *time.Time, limit int) ([]insight.Bar, error) {
	var bars []insight.Bar
	err := c.bucketed(ctx, candlesOf(series.ProductID), series, after, limit).
		ColumnExpr(`
			(array_agg(open ORDER BY at, id) FILTER (WHERE open IS NOT NULL))[1] AS open, max(high) AS high, min(low) AS low,
			(array_agg(close ORDER BY at DESC, id DESC) FILTER (WHERE close IS NOT NULL))[1] AS close,
			sum(units)::bigint AS units, sum(revenue)::bigint AS revenue,
			sum(refunded_units)::bigint AS refunded_units, sum(refunded_amount)::bigint AS refunded_amount,
			bool_and(coalesce(verified, false)) AND b.finish <= ? AND NOT EXISTS (
				SELECT FROM ledger_markers reopened WHERE reopened.store_id = ? AND reopened.minute >= b.start AND reopened.minute < b.finish
			) AS verified`, now, series.StoreID).Scan(ctx, &bars)
	return bars, err
}

func (c *Charts) Tallies(ctx context.Context, series insight.Series, after *time.Time, limit int) ([]insight.Tally, error) {
	var tallies []insight.Tally
	err := c.bucketed(ctx, demandOf(series.ProductID), series, after, limit).ColumnExpr(interestSums).Scan(ctx, &tallies)
	return tallies, err
}

const interestSums = "sum(views)::bigint AS views, sum(sold_out_views)::bigint AS sold_out_views, sum(refused_orders)::bigint AS refused_orders"

func (c *Charts) DayResults(ctx context.Context, storeID, productID uuid.UUID, now time.Time, limit int) ([]insight.DayResult, error) {
	var days []insight.DayResult
	opens, closes := bun.Safe("opens_at"), bun.Safe("closes_at")
	err := c.DB.Conn(ctx).NewRaw(`
		SELECT to_char(business_date, 'YYYY-MM-DD') AS date, opens_at, quantity, sold, wanted, interest.*,
			closed_early_at IS NULL AND pickup_ends_at <= ?2 AS whole,
			(SELECT date_trunc('minute', max(at)) FROM (?4) c WHERE units > 0) AS last_sale_at
		FROM (
			SELECT * FROM offers JOIN business_days USING (store_id, business_date)
			WHERE store_id = ?0 AND product_id = ?1 ORDER BY business_date DESC LIMIT ?3
		) days, LATERAL (SELECT `+interestSums+` FROM (?5) c) interest
		ORDER BY business_date DESC`, storeID, productID, now, limit,
		candlesOf(productID).between(opens, closes), demandOf(productID).between(opens, closes)).Scan(ctx, &days)
	return days, err
}

func (c *Charts) Revisions(ctx context.Context, storeIDs []uuid.UUID) (map[uuid.UUID]int64, error) {
	var stores []uuid.UUID
	var revisions []int64
	err := c.DB.Conn(ctx).NewRaw("SELECT store_id, revision FROM insight_stores WHERE store_id = ANY (?)", pgstore.UUIDs(storeIDs)).Scan(ctx, &stores, &revisions)
	byStore := make(map[uuid.UUID]int64, len(stores))
	for i, store := range stores {
		byStore[store] = revisions[i]
	}
	return byStore, err
}

func (c *Charts) ChangedMinutes(ctx context.Context, storeID uuid.UUID, after, through int64) ([]insightsports.StoreMinute, error) {
	var rows []struct {
		insight.Bar
		ProductID uuid.NullUUID
	}
	err := c.DB.Conn(ctx).NewRaw(`
		SELECT minute AS start, * FROM insight_minutes LEFT JOIN sales_candles USING (store_id, minute)
		WHERE store_id = ? AND revision > ? AND revision <= ? ORDER BY minute`, storeID, after, through).Scan(ctx, &rows)
	var minutes []insightsports.StoreMinute
	for _, row := range rows {
		if len(minutes) == 0 || !minutes[len(minutes)-1].Start.Equal(row.Start) {
			minutes = append(minutes, insightsports.StoreMinute{Start: row.Start, Bars: map[uuid.UUID]insight.Bar{}})
		}
		if row.ProductID.Valid {
			minutes[len(minutes)-1].Bars[row.ProductID.UUID] = row.Bar
		}
	}
	return minutes, err
}

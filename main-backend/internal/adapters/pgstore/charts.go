package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Charts implements ports.Charts. Every interval is derived from the minutes, so a repaired minute repairs them all.
type Charts struct {
	DB *postgres.DB
}

// bucket is a query for the start and finish of the interval that holds an instant.
func bucket(series insight.Series, instant fragment) fragment {
	if series.Interval == insight.BusinessDay {
		return bun.SafeQuery(`SELECT opens_at AS start, closes_at AS finish FROM business_days
			WHERE store_id = ?0 AND business_date <= ?1::date + 1 AND opens_at <= ?1 ORDER BY business_date DESC LIMIT 1`, series.StoreID, instant)
	}
	return bun.SafeQuery("SELECT start, start + ?0 AS finish FROM date_bin(?0, ?1, 'epoch') start",
		bun.SafeQuery("make_interval(secs => ?)", series.Interval.Width().Seconds()), instant)
}

// bucketed groups the minutes "c" of a table into the series' intervals "b", oldest first.
func (c *Charts) bucketed(ctx context.Context, table string, series insight.Series, after *time.Time, limit int) *bun.SelectQuery {
	query := c.DB.Conn(ctx).NewSelect().TableExpr("? c", bun.Ident(table)).ColumnExpr("b.start").
		Join("CROSS JOIN LATERAL (?) b", bucket(series, bun.Safe("c.minute"))).
		Where("c.product_id = ? AND b.start < ?", series.ProductID, series.To).
		Where("c.minute >= coalesce((SELECT start FROM (?) first), ?)", bucket(series, bun.SafeQuery("?::timestamptz", series.From)), series.From).
		GroupExpr("b.start, b.finish").OrderExpr("b.start").Limit(int64(limit))
	if width := series.Interval.Width(); width > 0 {
		query.Where("c.minute < ?", series.To.Add(width))
	}
	if after != nil {
		query.Where("c.minute > ?0 AND b.start > ?0", *after)
	}
	return query
}

func (c *Charts) Bars(ctx context.Context, series insight.Series, now time.Time, after *time.Time, limit int) ([]insight.Bar, error) {
	var bars []insight.Bar
	err := c.bucketed(ctx, "sales_candles", series, after, limit).
		Join("LEFT JOIN insight_minutes m ON (m.store_id, m.minute) = (c.store_id, c.minute)").
		ColumnExpr(`
			(array_agg(open ORDER BY c.minute) FILTER (WHERE open IS NOT NULL))[1] AS open, max(high) AS high, min(low) AS low,
			(array_agg(close ORDER BY c.minute DESC) FILTER (WHERE close IS NOT NULL))[1] AS close,
			sum(units)::bigint AS units, sum(revenue)::bigint AS revenue,
			sum(refunded_units)::bigint AS refunded_units, sum(refunded_amount)::bigint AS refunded_amount,
			bool_and(coalesce(m.verified, false)) AND b.finish <= ? AND NOT EXISTS (
				SELECT FROM ledger_markers reopened WHERE reopened.store_id = ? AND reopened.minute >= b.start AND reopened.minute < b.finish
			) AS verified`, now, series.StoreID).Scan(ctx, &bars)
	return bars, err
}

func (c *Charts) Tallies(ctx context.Context, series insight.Series, after *time.Time, limit int) ([]insight.Tally, error) {
	var tallies []insight.Tally
	err := c.bucketed(ctx, "demand_counts", series, after, limit).ColumnExpr(interestSums).Scan(ctx, &tallies)
	return tallies, err
}

const interestSums = "sum(views)::bigint AS views, sum(sold_out_views)::bigint AS sold_out_views, sum(refused_orders)::bigint AS refused_orders"

func (c *Charts) DayResults(ctx context.Context, storeID, productID uuid.UUID, now time.Time, limit int) ([]insight.DayResult, error) {
	var days []insight.DayResult
	err := c.DB.Conn(ctx).NewRaw(`
		SELECT to_char(business_date, 'YYYY-MM-DD') AS date, opens_at, quantity, sold, interest.*,
			closed_early_at IS NULL AND pickup_ends_at <= ?2 AS whole,
			(SELECT max(minute) FROM sales_candles WHERE product_id = ?1 AND minute >= opens_at AND minute < closes_at AND units > 0) AS last_sale_at
		FROM (
			SELECT * FROM offers JOIN business_days USING (store_id, business_date)
			WHERE store_id = ?0 AND product_id = ?1 ORDER BY business_date DESC LIMIT ?3
		) days, LATERAL (
			SELECT `+interestSums+` FROM demand_counts WHERE product_id = ?1 AND minute >= opens_at AND minute < closes_at
		) interest
		ORDER BY business_date DESC`, storeID, productID, now, limit).Scan(ctx, &days)
	return days, err
}

func (c *Charts) Revision(ctx context.Context, storeID uuid.UUID) (revision int64, err error) {
	err = c.DB.Conn(ctx).NewRaw("SELECT revision FROM insight_stores WHERE store_id = ?", storeID).Scan(ctx, &revision)
	return revision, orMissing(err, nil)
}

func (c *Charts) ChangedMinutes(ctx context.Context, storeID uuid.UUID, after, through int64) ([]ports.StoreMinute, error) {
	var rows []struct {
		insight.Bar
		ProductID uuid.NullUUID
	}
	err := c.DB.Conn(ctx).NewRaw(`
		SELECT minute AS start, * FROM insight_minutes LEFT JOIN sales_candles USING (store_id, minute)
		WHERE store_id = ? AND revision > ? AND revision <= ? ORDER BY minute`, storeID, after, through).Scan(ctx, &rows)
	var minutes []ports.StoreMinute
	for _, row := range rows {
		if len(minutes) == 0 || !minutes[len(minutes)-1].Start.Equal(row.Start) {
			minutes = append(minutes, ports.StoreMinute{Start: row.Start, Bars: map[uuid.UUID]insight.Bar{}})
		}
		if row.ProductID.Valid {
			minutes[len(minutes)-1].Bars[row.ProductID.UUID] = row.Bar
		}
	}
	return minutes, err
}

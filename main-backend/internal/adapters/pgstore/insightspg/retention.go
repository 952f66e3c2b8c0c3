package insightspg

import (
	"context"
	"errors"
	"time"

	"lastcall/main-backend/internal/adapters/pgstore"
)

// Compact moves the mark first, so that no reader looks for a candle that is gone. It works by whole days in UTC.
func (a *CandleRepository) Compact(ctx context.Context, cutOff time.Time) error {
	cutOff = cutOff.Truncate(24 * time.Hour)
	_, err := a.DB.Conn(ctx).ExecContext(ctx, `
		WITH corrected AS (DELETE FROM insight_minutes WHERE corrections > 0 AND minute < ?0 RETURNING corrections)
		UPDATE insight_retention SET kept_from = greatest(kept_from, ?0), corrections = corrections + (SELECT coalesce(sum(corrections), 0) FROM corrected)`, cutOff)
	if err != nil {
		return err
	}
	return errors.Join(
		a.DB.PruneBefore(ctx, "sales_candles", "minute", cutOff),
		a.DB.PruneBefore(ctx, "insight_minutes", "minute", cutOff),
		a.packDemand(ctx, cutOff))
}

func (a *CandleRepository) packDemand(ctx context.Context, cutOff time.Time) error {
	for {
		result, err := a.DB.Conn(ctx).ExecContext(ctx, `
			WITH days AS (
				SELECT DISTINCT product_id, date_trunc('day', minute) AS day
				FROM (SELECT product_id, minute FROM demand_counts WHERE minute < ? ORDER BY minute LIMIT ?) oldest
			), taken AS (
				DELETE FROM demand_counts WHERE ctid = ANY (ARRAY(
					SELECT c.ctid FROM days, LATERAL (
						SELECT ctid FROM demand_counts WHERE product_id = days.product_id AND minute >= day AND minute < day + interval '24 hours'
						FOR UPDATE SKIP LOCKED) c))
				RETURNING *, date_trunc('day', minute) AS day
			)
			INSERT INTO demand_days AS d
			SELECT product_id, day, array_agg(extract(epoch FROM minute - day) / 60), array_agg(views), array_agg(sold_out_views), array_agg(refused_orders)
			FROM taken GROUP BY product_id, day ORDER BY product_id, day
			ON CONFLICT (product_id, day) DO UPDATE SET minutes = d.minutes || EXCLUDED.minutes, views = d.views || EXCLUDED.views,
				sold_out_views = d.sold_out_views || EXCLUDED.sold_out_views, refused_orders = d.refused_orders || EXCLUDED.refused_orders`,
			cutOff, pgstore.BatchSize)
		if err != nil {
			return err
		}
		if packed, err := result.RowsAffected(); err != nil || packed == 0 {
			return err
		}
	}
}

package insightspg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

const (
	minutesPerVerification = 500
	unverifiedMinutes      = "SELECT store_id, minute FROM ledger_markers UNION SELECT store_id, minute FROM insight_minutes WHERE NOT verified"
)

// Verifier implements insightsports.Verifier.
type Verifier struct {
	DB *postgres.DB
}

func (v *Verifier) DueStores(ctx context.Context, cutOff time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.Backlog(ctx, v.DB, func(last uuid.UUID) pgstore.Fragment {
		return bun.SafeQuery(`
			(SELECT DISTINCT store_id FROM ledger_markers WHERE store_id > ?0 AND minute < ?1 ORDER BY store_id LIMIT ?2)
			UNION (SELECT DISTINCT store_id FROM insight_minutes WHERE NOT verified AND store_id > ?0 AND minute < ?1 ORDER BY store_id LIMIT ?2)
			ORDER BY store_id`, last, cutOff, pgstore.BatchSize)
	}, func(id uuid.UUID) uuid.UUID { return id })
}

// Verify is one statement, and so one snapshot: it removes exactly the markers of the ledger rows that it has summed.
// A row that commits later keeps its marker, and that reopens the minute.
func (v *Verifier) Verify(ctx context.Context, storeID uuid.UUID, cutOff time.Time) (bool, error) {
	if err := lockInsightStores(ctx, v.DB, storeID); err != nil {
		return false, err
	}
	result, err := v.DB.Conn(ctx).ExecContext(ctx, `
		WITH due AS (
			SELECT minute FROM (`+unverifiedMinutes+`) m WHERE store_id = ?0 AND minute < ?1 ORDER BY minute LIMIT ?2
		), seen AS (
			DELETE FROM ledger_markers WHERE store_id = ?0 AND minute IN (SELECT minute FROM due)
		), truth AS (
			SELECT l.store_id, l.product_id, due.minute,
				(array_agg(unit_price ORDER BY recorded_at, id) FILTER (WHERE kind = 'sale'))[1] AS open,
				min(recorded_at) FILTER (WHERE kind = 'sale') AS open_at,
				(array_agg(id ORDER BY recorded_at, id) FILTER (WHERE kind = 'sale'))[1] AS open_id,
				(array_agg(unit_price ORDER BY recorded_at DESC, id DESC) FILTER (WHERE kind = 'sale'))[1] AS close,
				max(recorded_at) FILTER (WHERE kind = 'sale') AS close_at,
				(array_agg(id ORDER BY recorded_at DESC, id DESC) FILTER (WHERE kind = 'sale'))[1] AS close_id,
				max(unit_price) FILTER (WHERE kind = 'sale') AS high,
				min(unit_price) FILTER (WHERE kind = 'sale') AS low,
				coalesce(sum(units) FILTER (WHERE kind = 'sale'), 0) AS units,
				coalesce(sum(amount) FILTER (WHERE kind = 'sale'), 0) AS revenue,
				coalesce(sum(units) FILTER (WHERE kind = 'refund'), 0) AS refunded_units,
				coalesce(sum(amount) FILTER (WHERE kind = 'refund'), 0) AS refunded_amount
			FROM due JOIN sales_ledger l ON l.store_id = ?0 AND recorded_at >= due.minute AND recorded_at < due.minute + interval '1 minute'
			WHERE l.product_id IS NOT NULL
			GROUP BY l.store_id, l.product_id, due.minute
		), removed AS (
			DELETE FROM sales_candles c WHERE store_id = ?0 AND minute IN (SELECT minute FROM due)
				AND NOT EXISTS (SELECT FROM truth t WHERE (t.product_id, t.minute) = (c.product_id, c.minute))
			RETURNING minute
		), corrected AS (
			INSERT INTO sales_candles AS c (store_id, product_id, minute, ?3) SELECT * FROM truth
			ON CONFLICT (product_id, minute) DO UPDATE SET (?3) = (SELECT ?3 FROM (SELECT EXCLUDED.*) e) WHERE c IS DISTINCT FROM EXCLUDED
			RETURNING minute
		), corrections AS (
			SELECT minute, count(*) FROM (TABLE removed UNION ALL TABLE corrected) changed GROUP BY minute
		)
		INSERT INTO insight_minutes AS m (store_id, minute, verified, corrections, revision)
		SELECT s.store_id, minute, true, coalesce(corrections.count, 0), s.revision
		FROM due LEFT JOIN corrections USING (minute), insight_stores s WHERE s.store_id = ?0
		ON CONFLICT (store_id, minute) DO UPDATE
			SET verified = true, corrections = m.corrections + EXCLUDED.corrections, revision = EXCLUDED.revision`,
		storeID, cutOff, minutesPerVerification,
		bun.Safe("open, open_at, open_id, close, close_at, close_id, high, low, units, revenue, refunded_units, refunded_amount"))
	if err != nil {
		return false, err
	}
	verified, err := result.RowsAffected()
	return verified == minutesPerVerification, err
}

func (v *Verifier) Reopen(ctx context.Context, storeID uuid.UUID, from, to time.Time) (int64, error) {
	result, err := v.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO ledger_markers (store_id, minute)
		SELECT store_id, date_trunc('minute', recorded_at) FROM sales_ledger
		WHERE (?0 IS NULL OR store_id = ?0) AND recorded_at >= greatest(?1, `+candlesKeptFrom+`) AND recorded_at < ?2
		UNION SELECT store_id, minute FROM sales_candles WHERE (?0 IS NULL OR store_id = ?0) AND minute >= ?1 AND minute < ?2`,
		pgstore.NullUUID(storeID), from, to)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (v *Verifier) Progress(ctx context.Context) (insightsports.VerifierProgress, error) {
	var progress insightsports.VerifierProgress
	err := v.DB.Conn(ctx).NewRaw(`
		SELECT (SELECT coalesce(sum(corrections), 0) FROM insight_minutes WHERE corrections > 0) + (SELECT corrections FROM insight_retention) AS corrections,
			(SELECT count(*) FROM (`+unverifiedMinutes+`) m) AS unverified_minutes`).Scan(ctx, &progress)
	return progress, err
}

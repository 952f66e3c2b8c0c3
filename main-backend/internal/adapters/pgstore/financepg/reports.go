package financepg

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

const entriesPerRead = 1000

// Reports implements financeports.Reports.
type Reports struct {
	DB *postgres.DB
}

func (r *Reports) Days(ctx context.Context, storeID uuid.UUID, period ledger.Period) ([]ledger.DatedTotals, error) {
	var days []ledger.DatedTotals
	err := r.DB.Conn(ctx).NewRaw(`
		WITH entries AS (
			SELECT recorded_on, count(DISTINCT payment_id) FILTER (WHERE kind = 'sale') AS orders,
				sum(amount) FILTER (WHERE kind = 'sale')::bigint AS gross, sum(amount) FILTER (WHERE kind = 'refund')::bigint AS refunded
			FROM sales_ledger WHERE store_id = ?0 AND recorded_on BETWEEN ?1 AND ?2 GROUP BY recorded_on
		), tallies AS (
			SELECT recorded_on, sum(meals_saved) AS meals_saved, sum(owed)::bigint AS owed, sum(settled_outside)::bigint AS settled_outside,
				sum(covered)::bigint AS covered
			FROM sales_tallies WHERE store_id = ?0 AND recorded_on BETWEEN ?1 AND ?2 GROUP BY recorded_on
		)
		SELECT to_char(recorded_on, 'YYYY-MM-DD') AS date, gross, refunded, orders, meals_saved, owed, settled_outside, covered
		FROM entries FULL JOIN tallies USING (recorded_on) ORDER BY recorded_on`, storeID, period.From, period.To).Scan(ctx, &days)
	return days, err
}

func (r *Reports) Stores(ctx context.Context, storeIDs []uuid.UUID, period ledger.Period) (stores []ledger.StoreTotals, err error) {
	err = r.DB.Conn(ctx).NewRaw(`
		SELECT s.id AS store_id, s.name AS store_name, entries.*, tallies.*,
			(SELECT sum(owed)::bigint FROM sales_tallies WHERE store_id = s.id AND recorded_on <= ?2 AND owed <> 0) AS owed
		FROM stores s, LATERAL (
			SELECT count(DISTINCT order_id) FILTER (WHERE kind = 'sale') AS orders,
				sum(amount) FILTER (WHERE kind = 'sale')::bigint AS gross, sum(amount) FILTER (WHERE kind = 'refund')::bigint AS refunded
			FROM sales_ledger WHERE store_id = s.id AND recorded_on BETWEEN ?1 AND ?2
		) entries, LATERAL (
			SELECT sum(meals_saved) AS meals_saved, sum(settled_outside)::bigint AS settled_outside, sum(covered)::bigint AS covered
			FROM sales_tallies WHERE store_id = s.id AND recorded_on BETWEEN ?1 AND ?2
		) tallies
		WHERE s.id = ANY (?0) ORDER BY s.id`, pgstore.UUIDs(storeIDs), period.From, period.To).Scan(ctx, &stores)
	return stores, err
}

func (r *Reports) OwedBefore(ctx context.Context, storeID uuid.UUID, day calendar.Date) (owed money.KRW, err error) {
	err = r.DB.Conn(ctx).NewRaw("SELECT coalesce(sum(owed), 0)::bigint FROM sales_tallies WHERE store_id = ? AND recorded_on < ? AND owed <> 0",
		storeID, day).Scan(ctx, &owed)
	return owed, err
}

func (r *Reports) Entries(ctx context.Context, storeID uuid.UUID, period ledger.Period) iter.Seq2[ledger.Entry, error] {
	return func(yield func(ledger.Entry, error) bool) {
		for last := (ledger.Entry{RecordedOn: period.From}); ; {
			var rows []orderingpg.LedgerRow
			err := r.DB.Conn(ctx).NewSelect().Model(&rows).
				Where("store_id = ? AND (recorded_on, id) > (?, ?) AND recorded_on <= ?", storeID, last.RecordedOn, last.ID, period.To).
				Order("recorded_on", "id").Limit(entriesPerRead).Scan(ctx)
			if err != nil {
				yield(ledger.Entry{}, err)
				return
			}
			for _, last = range convert.Slice(rows, orderingpg.LedgerRow.Entry) {
				if !yield(last, nil) {
					return
				}
			}
			if len(rows) < entriesPerRead {
				return
			}
		}
	}
}

package pgstore

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/platform/postgres"
)

const entriesPerRead = 1000

// Reports implements ports.Reports.
type Reports struct {
	DB *postgres.DB
}

// Days sums by payment first: a console refund names no units, and one of the whole charge leaves no meal saved.
func (r *Reports) Days(ctx context.Context, storeID uuid.UUID, period ledger.Period) ([]ledger.DatedTotals, error) {
	var days []ledger.DatedTotals
	err := r.DB.Conn(ctx).NewRaw(`
		SELECT to_char(business_date, 'YYYY-MM-DD') AS date, sum(gross)::bigint AS gross, sum(refunded)::bigint AS refunded,
			count(*) AS orders, (sum(units) FILTER (WHERE refunded < gross))::bigint AS meals_saved
		FROM (
			SELECT business_date,
				sum(CASE kind WHEN 'sale' THEN amount ELSE 0 END) AS gross,
				sum(CASE kind WHEN 'refund' THEN amount ELSE 0 END) AS refunded,
				sum(CASE kind WHEN 'sale' THEN units ELSE -units END) AS units
			FROM sales_ledger WHERE store_id = ? AND business_date BETWEEN ? AND ?
			GROUP BY business_date, payment_id
		) payments
		GROUP BY business_date ORDER BY business_date`, storeID, period.From, period.To).Scan(ctx, &days)
	return days, err
}

func (r *Reports) Entries(ctx context.Context, storeID uuid.UUID, period ledger.Period) iter.Seq2[ledger.Entry, error] {
	return func(yield func(ledger.Entry, error) bool) {
		for last := (ledgerRow{BusinessDate: date(period.From)}); ; {
			var rows []ledgerRow
			err := r.DB.Conn(ctx).NewSelect().Model(&rows).
				Where("store_id = ? AND (business_date, id) > (?, ?) AND business_date <= ?", storeID, last.BusinessDate, last.ID, period.To).
				Order("business_date", "id").Limit(entriesPerRead).Scan(ctx)
			if err != nil {
				yield(ledger.Entry{}, err)
				return
			}
			for _, last = range rows {
				if !yield(last.entry(), nil) {
					return
				}
			}
			if len(rows) < entriesPerRead {
				return
			}
		}
	}
}

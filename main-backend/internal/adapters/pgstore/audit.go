package pgstore

import (
	"context"

	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/postgres"
)

// AuditRecords implements ports.AuditRecords. Each method is one statement, and so reads one moment.
type AuditRecords struct {
	DB *postgres.DB
}

func (a *AuditRecords) Days(ctx context.Context, after store.DayID, limit int) ([]store.DayID, error) {
	var rows []dayRow
	err := a.DB.Conn(ctx).NewRaw(`
		SELECT store_id, business_date FROM business_days
		WHERE (store_id, business_date) > (?, coalesce(?, '-infinity'::date))
		ORDER BY store_id, business_date LIMIT ?`, after.StoreID, date(after.Date), limit).Scan(ctx, &rows)
	return convert(rows, func(row dayRow) store.DayID {
		return store.DayID{StoreID: row.StoreID, Date: calendar.Date(row.BusinessDate)}
	}), err
}

// Offers also returns, with a quantity of zero, units that orders have of an offer that does not exist.
func (a *AuditRecords) Offers(ctx context.Context, days []store.DayID) ([]audit.Offer, error) {
	wanted := convert(days, func(day store.DayID) fragment { return bun.SafeQuery("(?::uuid, ?::date)", day.StoreID, day.Date) })
	var offers []audit.Offer
	err := a.DB.Conn(ctx).NewRaw(`
		WITH days (store_id, business_date) AS (VALUES ?),
		offered AS (SELECT offers.* FROM offers JOIN days USING (store_id, business_date)),
		ordered AS (
			SELECT store_id, business_date, line.product_id,
				sum(line.quantity) FILTER (WHERE status = 'held') AS held,
				sum(line.quantity) FILTER (WHERE status IN ('paid', 'accepted', 'completed', 'no_show')) AS sold
			FROM orders JOIN days USING (store_id, business_date),
				jsonb_to_recordset(lines) AS line (product_id uuid, quantity integer)
			GROUP BY store_id, business_date, line.product_id
		),
		refunded AS (
			SELECT store_id, business_date, product_id, sum(units) AS units
			FROM orders JOIN days USING (store_id, business_date) JOIN sales_ledger USING (store_id, business_date, payment_id)
			WHERE status = 'cancelled' AND kind = 'refund' AND recorded_at < ended_at
			GROUP BY store_id, business_date, product_id
		)
		SELECT product_id, to_char(business_date, 'YYYY-MM-DD') AS date, offered.quantity, offered.held, offered.sold,
			ordered.held AS orders_hold, coalesce(ordered.sold, 0) + coalesce(offered.archived_sold, 0) AS orders_bought,
			offered.written_off, refunded.units AS refunded_before_cancelling
		FROM offered FULL JOIN ordered USING (store_id, business_date, product_id)
			LEFT JOIN refunded USING (store_id, business_date, product_id)`, bun.List(wanted)).Scan(ctx, &offers)
	return offers, err
}

func (a *AuditRecords) Sales(ctx context.Context, after, through string) ([]audit.Sale, error) {
	var sales []audit.Sale
	err := a.DB.Conn(ctx).NewRaw(`
		WITH ordered AS (
			SELECT payment_id, status, total, captured_at IS NOT NULL AS captured, paid_at IS NOT NULL AS honoured,
				charged, refund_total, refunded, settled_outside, refund_status,
				(SELECT sum(refunded_units * unit_price)::bigint FROM jsonb_to_recordset(lines) AS line (refunded_units integer, unit_price bigint))
					AS price_of_refunded_units,
				(SELECT max(amount) FROM jsonb_to_recordset(timeline) AS change (event text, amount bigint) WHERE event = 'refund_failed')
					AS highest_failed_total
			FROM orders
			WHERE payment_id > ?0 AND (?1 = '' OR payment_id <= ?1)
				AND (charged <> 0 OR refund_total <> 0 OR status NOT IN ('held', 'lapsed', 'cancelled'))
		), booked AS (
			SELECT payment_id,
				sum(amount) FILTER (WHERE kind = 'sale')::bigint AS ledger_sold,
				sum(amount) FILTER (WHERE kind = 'refund')::bigint AS ledger_refunded
			FROM sales_ledger
			WHERE payment_id > ?0 AND (?1 = '' OR payment_id <= ?1)
			GROUP BY payment_id
		)
		SELECT * FROM ordered FULL JOIN booked USING (payment_id)`, after, through).Scan(ctx, &sales)
	return sales, err
}

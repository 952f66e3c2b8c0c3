package financepg

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// AuditRecords implements financeports.AuditRecords. Each method is one statement, and so reads one moment.
type AuditRecords struct {
	DB *postgres.DB
}

func boundsOf(period audit.Period) (from, to time.Time) {
	return cmp.Or(period.From, time.Unix(0, 0)), cmp.Or(period.To, time.Date(3000, 1, 1, 0, 0, 0, 0, time.UTC))
}

func (a *AuditRecords) Stores(ctx context.Context, after uuid.UUID, limit int) (ids []uuid.UUID, err error) {
	err = a.DB.Conn(ctx).NewRaw("SELECT id FROM stores WHERE id > ? ORDER BY id LIMIT ?", after, limit).Scan(ctx, &ids)
	return ids, err
}

// Offers also returns, with a quantity of zero, units that orders have of an offer that does not exist.
func (a *AuditRecords) Offers(ctx context.Context, storeID uuid.UUID, period audit.Period) (offers []audit.Offer, err error) {
	from, to := boundsOf(period)
	err = a.DB.Conn(ctx).NewRaw(`
		WITH days AS (
			SELECT min(business_date) AS first, max(business_date) AS last FROM business_days
			WHERE store_id = ?0 AND business_date BETWEEN ?1::date - 3 AND ?2::date + 1 AND closes_at >= ?1 AND opens_at < ?2
		), offered AS (
			SELECT * FROM offers WHERE store_id = ?0 AND business_date BETWEEN (SELECT first FROM days) AND (SELECT last FROM days)
		), placed AS (
			SELECT business_date, payment_id, status, lines, ended_at FROM orders
			WHERE store_id = ?0 AND business_date BETWEEN (SELECT first FROM days) AND (SELECT last FROM days)
		), ordered AS (
			SELECT business_date, line.product_id,
				sum(line.quantity) FILTER (WHERE status = 'held') AS held,
				sum(line.quantity) FILTER (WHERE status IN ('paid', 'accepted', 'completed', 'no_show')) AS sold
			FROM placed, jsonb_to_recordset(lines) AS line (product_id uuid, quantity integer)
			GROUP BY business_date, line.product_id
		), refunded AS (
			SELECT placed.business_date, product_id, sum(units) AS units
			FROM placed, LATERAL (SELECT * FROM sales_ledger WHERE payment_id = placed.payment_id OFFSET 0) entry
			WHERE status = 'cancelled' AND kind = 'refund' AND recorded_at < ended_at
			GROUP BY placed.business_date, product_id
		)
		SELECT product_id, to_char(business_date, 'YYYY-MM-DD') AS date, offered.quantity, offered.held, offered.sold,
			ordered.held AS orders_hold, coalesce(ordered.sold, 0) + coalesce(offered.archived_sold, 0) AS orders_bought,
			offered.reserved, offered.waiting,
			(SELECT count(*) FROM waiting_entries w WHERE (w.product_id, w.business_date) = (offered.product_id, offered.business_date)) AS on_list,
			offered.written_off, refunded.units AS refunded_before_cancelling,
			EXISTS (
				SELECT FROM business_days d WHERE d.store_id = ?0 AND d.business_date = offered.business_date
					AND d.recalls @> jsonb_build_array(jsonb_build_object('product_id', offered.product_id))) AS recalled
		FROM offered FULL JOIN ordered USING (business_date, product_id) LEFT JOIN refunded USING (business_date, product_id)`,
		storeID, from, to).Scan(ctx, &offers)
	return offers, err
}

const hasMoney = "(charged <> 0 OR refund_total <> 0 OR status NOT IN ('held', 'lapsed', 'cancelled'))"

func (a *AuditRecords) Changed(ctx context.Context, storeID uuid.UUID, period audit.Period) (ids []string, err error) {
	from, to := boundsOf(period)
	err = a.DB.Conn(ctx).NewRaw(`
		SELECT payment_id FROM orders WHERE store_id = ?0 AND placed_at < ?2 AND `+orderingpg.LastChange+` >= ?1 AND `+hasMoney+`
		UNION SELECT payment_id FROM sales_ledger WHERE store_id = ?0 AND recorded_at >= ?1 AND recorded_at < ?2`, storeID, from, to).Scan(ctx, &ids)
	return ids, err
}

func (a *AuditRecords) Sales(ctx context.Context, paymentIDs []string) ([]audit.Sale, error) {
	var rows []saleRow
	err := a.DB.Conn(ctx).NewRaw(`
		WITH ordered AS (
			SELECT payment_id, status, total, captured_at IS NOT NULL AS captured, paid_at IS NOT NULL AS became_sale,
				charged, refund_total, refunded, settled_outside, refund_status, fee, on_marketplace, refund_covered AS covered,
				(SELECT sum(least(quantity * unit_price, refunded_units * unit_price + coalesce(refunded_amount, 0)))::bigint
					FROM jsonb_to_recordset(lines) AS line (quantity integer, refunded_units integer, unit_price bigint, refunded_amount bigint))
					AS price_of_refunded_units,
				highest_failed_total, overpayment_closed
			FROM orders, LATERAL (
				SELECT max(amount) FILTER (WHERE event = 'refund_failed') AS highest_failed_total,
					max(amount) FILTER (WHERE event = 'overpayment_closed') AS overpayment_closed
				FROM jsonb_to_recordset(timeline) AS change (event text, amount bigint)
			) noted
			WHERE payment_id = ANY (?0::text[])
		), booked AS (
			SELECT payment_id,
				sum(amount) FILTER (WHERE kind = 'sale')::bigint AS ledger_sold,
				sum(amount) FILTER (WHERE kind = 'refund')::bigint AS ledger_refunded
			FROM sales_ledger WHERE payment_id = ANY (?0::text[]) GROUP BY payment_id
		), entered AS (
			SELECT reference AS payment_id, sum(amount) FILTER (WHERE kind IN ('sale', 'unsold_charge'))::bigint AS journal_charged,
				sum(amount) FILTER (WHERE kind IN ('refund', 'unsold_charge'))::bigint AS journal_refunds,
				sum(amount) FILTER (WHERE kind IN ('paid_back', 'settled_outside', 'settled_by_store'))::bigint AS journal_paid_back,
				sum(amount) FILTER (WHERE kind = 'settled_by_store')::bigint AS journal_by_store,
				-sum(fees + fee_vat)::bigint AS journal_fee, -sum(store)::bigint AS journal_store, sum(covered_refunds)::bigint AS journal_covered
			FROM journal WHERE reference = ANY (?0::text[]) GROUP BY reference
		)
		SELECT *, journal_charged IS NOT NULL OR NOT EXISTS (SELECT FROM journal_import) AS journal_complete
		FROM ordered FULL JOIN booked USING (payment_id) FULL JOIN entered USING (payment_id)`, pgdialect.Array(paymentIDs)).Scan(ctx, &rows)
	return convert.Slice(rows, func(row saleRow) audit.Sale {
		row.Journal = row.Entered
		return row.Sale
	}), err
}

type saleRow struct {
	audit.Sale
	Entered audit.Booked `bun:"embed:journal_"`
}

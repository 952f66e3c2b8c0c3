package insightspg

import (
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/convert"
)

const candlesKeptFrom = "(SELECT kept_from FROM insight_retention)"

// source is a product's rows over time, recent and old. Each part is a query for those with an "at" from ?0 until before ?1,
// of the product ?2. Its order is that of the part's index.
type source struct {
	parts     []sourcePart
	productID uuid.UUID
}

type sourcePart struct{ query, order string }

// candlesOf takes each old ledger row as a candle of its own.
func candlesOf(productID uuid.UUID) source {
	return source{productID: productID, parts: []sourcePart{{
		query: `SELECT minute AS at, 0::bigint AS id, open, high, low, close, units, revenue, refunded_units, refunded_amount,
				(SELECT verified FROM insight_minutes m WHERE (m.store_id, m.minute) = (candle.store_id, candle.minute))
			FROM sales_candles candle WHERE product_id = ?2 AND minute >= greatest(?0, ` + candlesKeptFrom + `) AND minute < ?1`,
		order: "minute",
	}, {
		query: `SELECT recorded_at AS at, id, price AS open, price AS high, price AS low, price AS close, units * sold AS units, amount * sold AS revenue,
				units * (1 - sold) AS refunded_units, amount * (1 - sold) AS refunded_amount, true AS verified
			FROM sales_ledger, LATERAL (SELECT (kind = 'sale')::integer AS sold, CASE kind WHEN 'sale' THEN unit_price END AS price) sale
			WHERE product_id = ?2 AND recorded_at >= ?0 AND recorded_at < least(?1, ` + candlesKeptFrom + `)`,
		order: "recorded_at",
	}}}
}

func demandOf(productID uuid.UUID) source {
	return source{productID: productID, parts: []sourcePart{{
		query: "SELECT minute AS at, views, sold_out_views, refused_orders FROM demand_counts WHERE product_id = ?2 AND minute >= ?0 AND minute < ?1",
		order: "minute",
	}, {
		query: `SELECT at, packed.views, packed.sold_out_views, packed.refused_orders
			FROM demand_days d, unnest(minutes, d.views, d.sold_out_views, d.refused_orders) AS packed (minute, views, sold_out_views, refused_orders),
				LATERAL (SELECT day + make_interval(mins => minute) AS at) instant
			WHERE product_id = ?2 AND day > ?0 - interval '24 hours' AND day < ?1 AND at >= ?0 AND at < ?1`,
		order: "day, at",
	}}}
}

func (s source) between(from, until pgstore.Fragment) pgstore.Fragment {
	return s.union(from, until, func(part sourcePart) string { return part.query })
}

// first is a query for the earliest "at", which is NULL if there is no row.
func (s source) first(from, until pgstore.Fragment) pgstore.Fragment {
	return bun.SafeQuery("SELECT min(at) AS at FROM (?) firsts",
		s.union(from, until, func(part sourcePart) string { return part.query + " ORDER BY " + part.order + " LIMIT 1" }))
}

func (s source) union(from, until pgstore.Fragment, query func(sourcePart) string) pgstore.Fragment {
	return bun.SafeQuery("("+strings.Join(convert.Slice(s.parts, query), ") UNION ALL (")+")", from, until, s.productID)
}

// Package orderingpg keeps orders and the sales ledger in PostgreSQL.
package orderingpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"orders":           pgstore.Personal,
	"waiting_entries":  pgstore.Personal,
	"order_numbers":    pgstore.Impersonal,
	"sales_ledger":     pgstore.Impersonal,
	"sales_tallies":    pgstore.Impersonal,
	"untallied_orders": pgstore.Impersonal,
	"limited_refunds":  pgstore.Impersonal,
	"installation":     pgstore.Impersonal,
}

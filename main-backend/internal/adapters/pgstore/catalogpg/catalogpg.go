// Package catalogpg keeps stores, business days, products and stock in PostgreSQL.
package catalogpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"stores":         pgstore.Personal,
	"business_days":  pgstore.Personal,
	"products":       pgstore.Personal,
	"favourites":     pgstore.Personal,
	"offers":         pgstore.Impersonal,
	"stock_counts":   pgstore.Impersonal,
	"image_removals": pgstore.Impersonal,

	"usual_commission":   pgstore.Impersonal,
	"store_commissions":  pgstore.Impersonal,
	"untold_commissions": pgstore.Impersonal,
}

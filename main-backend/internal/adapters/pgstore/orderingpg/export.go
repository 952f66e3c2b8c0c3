package orderingpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is a customer's places in line. Their orders are read together with the archive's, and so are not here.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "waiting_lists", Table: "waiting_entries", Rows: "customer_id = ?0",
			Columns: "joined_at, customer_id, store_id, product_id, business_date, quantity",
		},
	},
	Withheld: []pgstore.Withheld{
		{Table: "waiting_entries", As: pgstore.Bookkeeping, Columns: "serial"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

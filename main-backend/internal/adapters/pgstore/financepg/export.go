package financepg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export has the registration numbers that a seller's stores have had.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{Name: "earlier_registrations", Table: "kept_registrations", Rows: "store_id = ANY (?2)", Columns: "until, store_id, number"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

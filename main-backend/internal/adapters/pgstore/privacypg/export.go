package privacypg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is the record of consents.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{Name: "consents", Table: "legal_consents", Rows: "account_id = ?0", Columns: "given_at, account_id, subject, version"},
	},
}

// Export implements privacyports.Exporter.
func (c *Consents) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, c.DB, person)
}

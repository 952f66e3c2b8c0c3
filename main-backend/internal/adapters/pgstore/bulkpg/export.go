package bulkpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export lists a seller's imports.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "imports", Table: "imports", Rows: "account_id = ?0",
			Columns: "id, account_id, key_id, language, status, failure, summary, store_ids, created_at, expires_at",
		},
	},
	Withheld: []pgstore.Withheld{
		{Table: "imports", As: pgstore.Bookkeeping, Columns: "book, digest, done, attempt, leased_until"}, // The book is a copy of what the seller sent.
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

package integrationpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export lists a seller's webhooks.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "webhooks", Table: "webhook_endpoints", Rows: "owner_id = ?0",
			Columns: "id, owner_id, url, event_types, store_ids, status, created_at, failing_since",
		},
	},
	Withheld: []pgstore.Withheld{
		{Table: "webhook_endpoints", As: pgstore.Bookkeeping, Columns: "failures, paused_until, lease, leased_until"},
		{Table: "webhook_deliveries", As: pgstore.Bookkeeping, Columns: "*"},
		{Table: "store_events", As: pgstore.OtherPeoples, Columns: "*"}, // They tell of customers' orders.
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

package notificationpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is the inbox, and the mail that waits to be sent.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "notices", Table: "notices", Rows: "account_id = ?0",
			Columns: `occurred_at, id, account_id, kind, read_at, store_id, store_name, order_id, product_id, item, more_items, amount,
				reason, allergens, money, basis_points, note`,
		},
		{Name: "unsent_mail", Table: "mails", Rows: "account_id = ?0", Columns: "id, account_id, recipient, language, notice_id"},
	},
	Withheld: []pgstore.Withheld{
		{Table: "notices", As: pgstore.Bookkeeping, Columns: "serial, position"},
		{Table: "mails", As: pgstore.Secret, Columns: "confirmation_token"},
		{Table: "mails", As: pgstore.Bookkeeping, Columns: "attempts, next_attempt_at"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

package notificationpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is the inbox, the mail that waits to be sent, the devices, and what the person has chosen.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "notices", Table: "notices", Rows: "account_id = ?0",
			Columns: `occurred_at, id, account_id, kind, read_at, store_id, store_name, order_id, product_id, item, more_items, amount,
				reason, allergens, money, basis_points, note`,
		},
		{Name: "unsent_mail", Table: "mails", Rows: "account_id = ?0", Columns: "id, account_id, recipient, language, notice_id"},
		{Name: "push_devices", Table: "push_devices", Rows: "account_id = ?0", Columns: "registered_at, id, account_id, kind"},
		{Name: "notice_switches", Table: "notice_switches", Rows: "account_id = ?0", Columns: "kind, account_id, channel, is_on"},
		{Name: "advert_consents", Table: "advert_consents", Rows: "account_id = ?0", Columns: "decided_at, account_id, adverts, night"},
	},
	Withheld: []pgstore.Withheld{
		{Table: "notices", As: pgstore.Bookkeeping, Columns: "serial, position"},
		{Table: "mails", As: pgstore.Secret, Columns: "confirmation_token"},
		{Table: "mails", As: pgstore.Bookkeeping, Columns: "advert, attempts, next_attempt_at"},
		{Table: "push_devices", As: pgstore.Secret, Columns: "login_digest, address_digest, key_name, ciphertext"},
		{Table: "advert_consents", As: pgstore.Secret, Columns: "id"},
		{Table: "advert_consents", As: pgstore.Bookkeeping, Columns: "serial"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

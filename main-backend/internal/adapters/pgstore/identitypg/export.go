package identitypg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is the account, with its profile, logins and blocks.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{
			Name: "account", Table: "accounts", Rows: "id = ?0",
			Columns: `id, role, provider, subject, language, language_chosen, email, email_verified, email_chosen, confirmation_email,
				confirmation_expires_at, created_at, signed_in_at, erase_at, blocked_until`,
		},
		{Name: "profile", Table: "profiles", Rows: "customer_id = ?0", Columns: "customer_id, nickname, phone, menus, nutrition, allergens, toppings"},
		{Name: "logins", Table: "logins", Rows: "account_id = ?0", Columns: "created_at, account_id, client_id, browser, system, refreshed_at, expires_at"},
		{Name: "blocks", Table: "blocks", Rows: "account_id = ?0", Columns: "id, account_id, blocked_at, ends_at, lifted_at"},
	},
	Withheld: []pgstore.Withheld{
		{Table: "accounts", As: pgstore.Secret, Columns: "unlink_key_name, unlink_token, confirmation_digest"},
		{Table: "accounts", As: pgstore.Bookkeeping, Columns: "erased_at"},
		{Table: "logins", As: pgstore.Secret, Columns: "key_digest, token_digest, salt"},
		{Table: "blocks", As: pgstore.Secret, Columns: "mark"},
		{Table: "blocks", As: pgstore.OperatorsNote, Columns: "reason, operator"},
		{Table: "kept_contacts", As: pgstore.Bookkeeping, Columns: "*"}, // Erasure copies it from the account.
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

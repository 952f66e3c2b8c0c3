package staffpg

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Export is where a seller works, and whom and what they have let in.
var Export = pgstore.Export{
	Sections: []pgstore.Section{
		{Name: "memberships", Table: "store_members", Rows: "member_id = ?0", Columns: "store_id, member_id, role, name, joined_at, removed_at"},
		{Name: "invitations", Table: "invitations", Rows: "owner_id = ?0", Columns: "id, owner_id, store_ids, role, expires_at"},
		{Name: "api_keys", Table: "api_keys", Rows: "owner_id = ?0", Columns: "id, owner_id, store_ids, role, name, created_at, last_used_at, revoked_at"},
	},
	Withheld: []pgstore.Withheld{
		{Table: "store_members", As: pgstore.Bookkeeping, Columns: "is_key"},
		{Table: "invitations", As: pgstore.Secret, Columns: "secret_digest"},
		{Table: "invitations", As: pgstore.OtherPeoples, Columns: "name, used_by"},
		{Table: "api_keys", As: pgstore.Secret, Columns: "secret_digest"},
	},
}

// Export implements privacyports.Exporter.
func (p *PersonalData) Export(ctx context.Context, person privacyports.Person) (privacyports.Sections, error) {
	return Export.Read(ctx, p.DB, person)
}

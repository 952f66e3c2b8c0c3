// Package identitypg keeps accounts, profiles and logins in PostgreSQL.
package identitypg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"accounts":         pgstore.Personal,
	"profiles":         pgstore.Personal,
	"logins":           pgstore.Personal,
	"kept_contacts":    pgstore.Personal,
	"blocks":           pgstore.Personal,
	"block_key":        pgstore.Impersonal,
	"operators":        pgstore.Impersonal,
	"sign_in_attempts": pgstore.ShortLived,
	"app_codes":        pgstore.ShortLived,
	"provider_unlinks": pgstore.ShortLived,
}

// Package financepg keeps the journal, the statements, the payouts and the daily audits in PostgreSQL, and reads the other contexts' tables for reports and audits.
package financepg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"audits":             pgstore.Impersonal,
	"journal":            pgstore.Impersonal,
	"journal_import":     pgstore.Impersonal,
	"statement_lines":    pgstore.Impersonal,
	"store_accounts":     pgstore.Impersonal,
	"statements":         pgstore.Impersonal,
	"payouts":            pgstore.Impersonal,
	"kept_registrations": pgstore.Personal,
}

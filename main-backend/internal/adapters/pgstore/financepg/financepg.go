// Package financepg keeps the daily audits in PostgreSQL, and reads the other contexts' tables for reports and audits.
package financepg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"audits": pgstore.Impersonal,
}

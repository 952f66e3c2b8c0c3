// Package supportpg keeps complaints and ratings in PostgreSQL.
package supportpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"complaints": pgstore.Personal,
	"ratings":    pgstore.Impersonal,
}

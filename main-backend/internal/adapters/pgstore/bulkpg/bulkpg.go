// Package bulkpg keeps imports in PostgreSQL. Their rows and lists last a day or two, and are stored as the domain's own JSON:
// if an upgrade changes that, the plan no longer matches its preview, and the import is refused as outdated.
package bulkpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"imports":      pgstore.Personal,
	"import_lists": pgstore.ShortLived, // They are deleted with their import.
}

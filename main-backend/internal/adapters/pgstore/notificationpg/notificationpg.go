// Package notificationpg keeps notices, mail and alerts for followers in PostgreSQL.
package notificationpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"notices":             pgstore.Personal,
	"mails":               pgstore.Personal,
	"offer_alerts":        pgstore.Impersonal,
	"offer_quiet_periods": pgstore.Impersonal,
}

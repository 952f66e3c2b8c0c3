// Package notificationpg keeps notices, mail, pushes, people's choices about them, and alerts for followers in PostgreSQL.
package notificationpg

import "lastcall/main-backend/internal/adapters/pgstore"

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"notices":             pgstore.Personal,
	"mails":               pgstore.Personal,
	"push_devices":        pgstore.Personal,
	"notice_switches":     pgstore.Personal,
	"advert_consents":     pgstore.Personal,
	"pushes":              pgstore.Impersonal,
	"order_reminders":     pgstore.Impersonal,
	"offer_alerts":        pgstore.Impersonal,
	"offer_quiet_periods": pgstore.Impersonal,
}

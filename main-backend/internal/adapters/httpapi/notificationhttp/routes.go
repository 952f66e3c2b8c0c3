// Package notificationhttp serves the routes of the notification context.
package notificationhttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/notification"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*notification.App
	Candles httpapi.CandleFeeds
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.noticeRoutes(callers.Accounts("Notices"))
	r.deviceRoutes(callers.Accounts("Notices"))
	r.preferenceRoutes(callers.Accounts("Notices"), callers.Customers("Notices"), callers.Public("Notices"))
}

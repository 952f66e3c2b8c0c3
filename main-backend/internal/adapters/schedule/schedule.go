// Package schedule lists the use cases that run by themselves.
package schedule

import (
	"time"

	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/erasure"
	"lastcall/main-backend/internal/app/followers"
	"lastcall/main-backend/internal/app/gallery"
	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/app/mailing"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/platform/jobs"
)

const (
	streamEvery = 200 * time.Millisecond
	pruneEvery  = 10 * time.Minute
)

// Schedule connects the jobs to the use cases.
type Schedule struct {
	Stores      *stores.Service
	Deadlines   *deadlines.Service
	Refunds     *refunds.Service
	History     *history.Service
	Erasure     *erasure.Service
	Followers   *followers.Service
	Mailing     *mailing.Service
	Gallery     *gallery.Service
	Inbox       *inbox.Service
	Live        *inbox.Live
	SignIn      *signin.Service
	Idempotency *idempotency.Keeper
}

// Jobs returns every job.
func (s *Schedule) Jobs() []jobs.Job {
	return []jobs.Job{
		{Name: "open business days", Pass: s.Stores.OpenDueDays},
		{Name: "lapse holds", Pass: s.Deadlines.LapseHolds},
		{Name: "end overdue orders", Pass: s.Deadlines.EndOverdueOrders},
		{Name: "cancel orders of closed days", Pass: s.Deadlines.CancelOrdersOfClosedDays},
		{Name: "request refunds again", Pass: s.Refunds.RequestAgain},
		{Name: "move orders to the history", Pass: s.History.Archive},
		{Name: "erase withdrawn accounts", Pass: s.Erasure.EraseDueAccounts},
		{Name: "end provider links", Pass: s.Erasure.EndProviderLinks},
		{Name: "alert followers", Pass: s.Followers.PassOnAlerts},
		{Name: "send mail", Pass: s.Mailing.SendDue},
		{Name: "delete removed images", Pass: s.Gallery.DeleteRemovedFiles},
		{Name: "feed event streams", Every: streamEvery, Pass: s.Live.Poll},
		{Name: "prune notices", Every: pruneEvery, Pass: s.Inbox.Prune},
		{Name: "prune quiet periods", Every: pruneEvery, Pass: s.Followers.Prune},
		{Name: "prune logins", Every: pruneEvery, Pass: s.SignIn.Prune},
		{Name: "prune idempotency keys", Every: pruneEvery, Pass: s.Idempotency.Prune},
	}
}

// Package schedule lists the use cases that run by themselves.
package schedule

import (
	"time"

	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/platform/jobs"
)

const pruneEvery = 10 * time.Minute

// Schedule connects the jobs to the use cases.
type Schedule struct {
	Stores      *stores.Service
	Deadlines   *deadlines.Service
	Refunds     *refunds.Service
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
		{Name: "prune logins", Every: pruneEvery, Pass: s.SignIn.Prune},
		{Name: "prune idempotency keys", Every: pruneEvery, Pass: s.Idempotency.Prune},
	}
}

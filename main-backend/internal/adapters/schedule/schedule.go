// Package schedule lists the use cases that run by themselves.
package schedule

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/charts"
	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/erasure"
	"lastcall/main-backend/internal/app/followers"
	"lastcall/main-backend/internal/app/gallery"
	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/app/mailing"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/reports"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/app/tickconsumer"
	"lastcall/main-backend/internal/app/verification"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/breaker"
	"lastcall/platform/jobs"
	"lastcall/platform/messaging"
	"lastcall/platform/redisconn"
)

const (
	ticksEvery   = 250 * time.Millisecond
	streamEvery  = 200 * time.Millisecond
	candlesEvery = 500 * time.Millisecond
	pruneEvery   = 10 * time.Minute
)

// Schedule connects the jobs to the use cases.
type Schedule struct {
	Stores       *stores.Service
	Deadlines    *deadlines.Service
	Refunds      *refunds.Service
	Reports      *reports.Service
	History      *history.Service
	Erasure      *erasure.Service
	Followers    *followers.Service
	Mailing      *mailing.Service
	Gallery      *gallery.Service
	Inbox        *inbox.Service
	Live         *inbox.Live
	LiveCharts   *charts.Live
	DailyAudit   *auditing.Daily
	Breakers     *breaker.Registry
	Redis        *redisconn.Client
	Ticks        *tickconsumer.Service
	Verification *verification.Service
	Scheduler    *jobs.Scheduler
	Bus          *messaging.Bus
	SignIn       *signin.Service
	Idempotency  *idempotency.Keeper
}

// Run runs every job until ctx ends.
func (s *Schedule) Run(ctx context.Context) error {
	all := s.jobs()
	for _, stream := range insight.Streams {
		consumer := s.Ticks.Consumer(stream)
		all = append(all, jobs.Job{Name: "count " + string(stream) + " ticks", Every: ticksEvery, Pass: consumer.Consume})
		defer resign(ctx, consumer)
	}
	s.Scheduler.Run(ctx, all...)
	return nil
}

func resign(ctx context.Context, consumer *tickconsumer.Consumer) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = consumer.Resign(ctx) // If this fails, the lease runs out by itself.
}

func (s *Schedule) jobs() []jobs.Job {
	return []jobs.Job{
		{Name: "open business days", Pass: s.Stores.OpenDueDays},
		{Name: "lapse holds", Pass: s.Deadlines.LapseHolds},
		{Name: "end overdue orders", Pass: s.Deadlines.EndOverdueOrders},
		{Name: "cancel orders of closed days", Pass: s.Deadlines.CancelOrdersOfClosedDays},
		{Name: "request refunds again", Pass: s.Refunds.RequestAgain},
		{Name: "move orders to the history", Pass: s.History.Archive},
		{Name: "index the history", Pass: s.History.Index},
		{Name: "audit", Pass: s.DailyAudit.Continue},
		{Name: "tally archived orders", Pass: s.Reports.TallyArchivedOrders},
		{Name: "erase withdrawn accounts", Pass: s.Erasure.EraseDueAccounts},
		{Name: "pass erasures on", Pass: s.Erasure.PassOn},
		{Name: "erase kept contacts", Pass: s.Erasure.DropContacts},
		{Name: "end provider links", Pass: s.Erasure.EndProviderLinks},
		{Name: "alert followers", Pass: s.Followers.PassOnAlerts},
		{Name: "send mail", Pass: s.Mailing.SendDue},
		{Name: "delete removed images", Pass: s.Gallery.DeleteRemovedFiles},
		{Name: "feed event streams", Every: streamEvery, Pass: s.Live.Poll},
		{Name: "feed streams of candles", Every: candlesEvery, Pass: s.LiveCharts.Poll},
		{Name: "verify candles", Pass: s.Verification.VerifyDueMinutes},
		{Name: "dead-letter bad ticks", Pass: s.Ticks.DeliverFailures},
		{Name: "tidy tick streams", Pass: s.Ticks.Tidy},
		s.Breakers.ProbeJob(),
		s.Redis.CheckJob(),
		s.Bus.PruneJob(),
		{Name: "compact old minutes", Every: pruneEvery, Pass: s.Ticks.Compact},
		{Name: "prune seen ticks", Every: pruneEvery, Pass: s.Ticks.Prune},
		{Name: "prune notices", Every: pruneEvery, Pass: s.Inbox.Prune},
		{Name: "prune quiet periods", Every: pruneEvery, Pass: s.Followers.Prune},
		{Name: "prune logins", Every: pruneEvery, Pass: s.SignIn.Prune},
		{Name: "prune idempotency keys", Every: pruneEvery, Pass: s.Idempotency.Prune},
	}
}

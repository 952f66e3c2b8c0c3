package finance

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/page"
)

const (
	// lateListing covers what payment-backend excuses at an idle store, and payments that show in PortOne's listing late.
	lateListing = 2 * time.Hour
	// A pass begins no store after startWithin, and gives each its own deadline. One that hangs thus costs no other its check.
	startWithin   = 10 * time.Second
	storeDeadline = 55 * time.Second
)

// AuditInterval is the time from the start of one scheduled audit to the next.
type AuditInterval time.Duration

// DailyAudit audits what has changed since it last did, and keeps the results.
type DailyAudit struct {
	Audit    *Auditor
	Runs     financeports.AuditRuns
	Clock    ports.Clock
	Alerts   financeports.OperatorAlerts
	Interval AuditInterval
}

// Continue starts a run if one is due, and checks the next few stores of the one that is under way.
func (d *DailyAudit) Continue(ctx context.Context) error {
	if due, err := d.Runs.Due(ctx, d.Clock.Now().Add(-time.Duration(d.Interval))); err != nil || !due {
		return err
	}
	if _, err := d.start(ctx, time.Duration(d.Interval)); err != nil {
		return err
	}
	run, claimed, err := d.Runs.Claim(ctx)
	if err != nil || !claimed {
		return err
	}
	run, err = d.advance(ctx, run)
	if err := errors.Join(err, d.Runs.Save(context.WithoutCancel(ctx), run)); err != nil {
		return err
	}
	if !run.FinishedAt.IsZero() && len(run.Report.Violations) > 0 {
		d.Alerts.AuditViolated(ctx, run)
	}
	return nil
}

// StartNow returns the run that is under way, or else a new one. An operator who has fixed a violation need not wait a day.
func (d *DailyAudit) StartNow(ctx context.Context, actor access.Actor) (audit.Run, error) {
	if err := actor.Check(access.ManageDailyAudit); err != nil {
		return audit.Run{}, err
	}
	return d.start(ctx, 0)
}

// List returns the runs, newest first.
func (d *DailyAudit) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[audit.Run], error) {
	if err := actor.Check(access.ManageDailyAudit); err != nil {
		return page.List[audit.Run]{}, err
	}
	return d.Runs.List(ctx, request)
}

func (d *DailyAudit) start(ctx context.Context, afterLast time.Duration) (audit.Run, error) {
	latest, err := d.Runs.Latest(ctx)
	now := d.Clock.Now()
	if err != nil || latest.FinishedAt.IsZero() || afterLast > 0 && now.Sub(latest.StartedAt) < afterLast {
		return latest, err
	}
	next := latest.Next(now, time.Duration(d.Audit.Grace)+lateListing)
	return next, d.Runs.Add(ctx, next)
}

func (d *DailyAudit) advance(ctx context.Context, run audit.Run) (audit.Run, error) {
	stores, err := d.Audit.nextStores(ctx, run.LastStore)
	if err != nil {
		return run, err
	}
	starting, stopStarting := context.WithTimeout(ctx, startWithin)
	defer stopStarting()
	reports := checkEach(starting, stores, func(id uuid.UUID) audit.Report {
		limited, cancel := context.WithTimeout(ctx, storeDeadline)
		defer cancel()
		return d.Audit.checkStore(limited, id, run.PeriodOf(id))
	})
	if ctx.Err() != nil {
		return run, ctx.Err()
	}
	for i, report := range reports {
		run = run.With(stores[i], report)
	}
	if len(reports) == len(stores) && len(stores) < storesPerBatch {
		run.FinishedAt = d.Clock.Now()
	}
	return run, nil
}

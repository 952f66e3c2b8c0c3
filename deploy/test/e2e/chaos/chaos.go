// Package chaos trades on a stack with two replicas of each service while its parts are killed, frozen and cut off,
// and then holds what the clients were told against the final state and the gateway's books.
// It knows the services only by their HTTP APIs, and asks their own audit only what that could not verify.
package chaos

import (
	"context"
	"fmt"
	"io"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

// Plan says what to run. The seed fixes the faults and each buyer's choices, but not how they interleave.
type Plan struct {
	Seed uint64
	// Orders is how many buyers must have been told that their order is paid.
	Orders int
	Faults int
	// Patience is how long the healed system may take to finish its work.
	Patience time.Duration

	Home     string
	Broker   devstack.Broker
	Binaries install.Binaries
	Progress io.Writer
}

// Report is what a run found.
type Report struct {
	Counts     Counts
	Violations []Violation
}

// Run leaves the stack's logs and data in the plan's Home. Its error means that the run could not be judged.
func Run(ctx context.Context, plan Plan) (Report, error) {
	site, err := openSite(ctx, plan)
	if err != nil {
		return Report{}, err
	}
	defer site.close()
	m, err := openMarket(ctx, plan, site.Client())
	if err != nil {
		return Report{}, err
	}

	started := time.Now()
	say := func(format string, args ...any) {
		fmt.Fprintf(plan.Progress, "%5.0fs %6d paid  %s\n", time.Since(started).Seconds(), m.paid.Load(), fmt.Sprintf(format, args...))
	}
	calm := make(chan struct{})
	running, runningCtx := errgroup.WithContext(ctx)
	running.Go(func() error {
		defer close(calm)
		return inflict(runningCtx, schedule(plan, site.targets()), m.paid.Load, say)
	})
	running.Go(func() error { return m.trade(runningCtx, calm) })
	if err := running.Wait(); err != nil {
		return Report{}, err
	}

	say("all is healed; waiting for quiet")
	report, err := judge(ctx, m, plan.Patience)
	report.Counts.Faults = plan.Faults
	report.Violations = append(report.Violations, site.crashes()...)
	say("checked")
	return report, err
}

// judge wants two clean readings in a row, so that work still under way cannot spoil a clean one unseen.
func judge(ctx context.Context, m *market, patience time.Duration) (Report, error) {
	deadline := time.Now().Add(patience)
	for clean := 0; ; {
		var report Report
		final, err := m.readOutcome(ctx)
		if err == nil {
			report = Report{Counts: count(m.told(), final), Violations: check(m.told(), final)}
			err = m.doPeoplesPart(ctx, final)
		}
		if clean++; err != nil || len(report.Violations) > 0 {
			clean = 0
		}
		if clean == 2 || clean == 0 && time.Now().After(deadline) {
			return report, err
		}
		if err := pause(ctx, 2*time.Second); err != nil {
			return report, err
		}
	}
}

func pause(ctx context.Context, length time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(length):
		return nil
	}
}

// Package chaos trades on a stack with two replicas of each service while its parts are killed, frozen and cut off,
// lets weeks pass for statements and payouts, and holds what the clients were told against the final state and the gateway's books.
// It knows the services only by their HTTP APIs, and asks their own audit only what that could not verify.
package chaos

import (
	"context"
	"fmt"
	"io"
	"slices"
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
	// Weeks follow the trade, each with FaultsPerWeek on its Monday.
	Weeks, FaultsPerWeek int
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
	line, err := m.openLine(ctx)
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
	running.Go(func() error { return line.run(runningCtx, calm) })
	if err := running.Wait(); err != nil {
		return Report{}, err
	}

	say("all is healed; waiting for quiet")
	report, err := judge(ctx, m.judgeTrade, plan.Patience)
	if err == nil && len(report.Violations) == 0 {
		for i, blows := range scheduleMondays(plan, site.payoutTargets()) {
			if err := m.passWeek(ctx, i+1, blows, say); err != nil {
				return Report{}, err
			}
		}
		say("the weeks are over; waiting for quiet")
		report, err = judge(ctx, m.judgeFinances, plan.Patience)
		report.Counts.Faults = plan.Weeks * plan.FaultsPerWeek
	}
	report.Counts.Faults += plan.Faults
	turns, unfair := checkRounds(line.rounds)
	report.Counts.Turns, report.Violations = turns, slices.Concat(report.Violations, unfair, site.crashes())
	say("checked")
	return report, err
}

// judge wants two clean readings in a row, so that work still under way cannot spoil a clean one unseen.
func judge(ctx context.Context, read func(context.Context) (Report, error), patience time.Duration) (Report, error) {
	deadline := time.Now().Add(patience)
	for clean := 0; ; {
		report, err := read(ctx)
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

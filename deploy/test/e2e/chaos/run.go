package chaos

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
)

// run is a plan under way.
type run struct {
	plan    Plan
	started time.Time
	site    *site
	market  *market
	// line is nil but in Trade.
	line *line
}

func (r *run) say(format string, args ...any) {
	fmt.Fprintf(r.plan.Progress, "%5.0fs %6d paid  %s\n", time.Since(r.started).Seconds(), r.market.paid.Load(), fmt.Sprintf(format, args...))
}

// trade returns once enough orders are paid, and everything has happened and is healed.
func (r *run) trade(ctx context.Context) error {
	targets := r.site.targets()
	if r.plan.Upkeep {
		targets = append(targets, r.market.secretTarget())
	}
	blows, calm := schedule(r.plan, targets), make(chan struct{})
	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error {
		defer close(calm)
		events, ctx := errgroup.WithContext(ctx)
		events.Go(func() error { return inflict(ctx, blows, r.market.paid.Load, r.say) })
		events.Go(func() error { return r.passNights(ctx, blows) })
		events.Go(func() error { return r.maintain(ctx, targets) })
		return events.Wait()
	})
	running.Go(func() error { return r.market.trade(ctx, calm) })
	if r.line != nil {
		running.Go(func() error { return r.line.run(ctx, calm) })
	}
	return running.Wait()
}

// passNights starts each with a burst of faults, since none is dealt while nobody can pay.
func (r *run) passNights(ctx context.Context, blows []blow) error {
	for night := range r.plan.Nights {
		awaitPaid(ctx, r.market.paid.Load, blows[len(blows)*(night+1)/(r.plan.Nights+1)].afterPaid)
		if err := r.market.passNight(ctx, night, r.say); err != nil {
			return fmt.Errorf("night %d: %w", night+1, err)
		}
	}
	return nil
}

// maintain does what operators do during the trade.
func (r *run) maintain(ctx context.Context, targets []*target) error {
	at := func(percent int) { awaitPaid(ctx, r.market.paid.Load, int64(r.plan.Orders*percent/100)) }
	// An operator waits for the faults to end before such work, and none starts during it.
	undisturbed := func(what string, work func() error) error {
		defer (&target{includes: simple(targets)}).occupy()()
		r.say("%s", what)
		return work()
	}
	switch {
	case r.plan.Scenario == Upgrade:
		at(50)
		defer r.market.onRelease.Store(false)
		return undisturbed("upgrading", func() error { return r.site.upgrade(ctx, r.plan.Binaries) })
	case r.plan.Scenario == Restore:
		for i := range devstack.Services {
			at(40 + 15*i)
			service := devstack.Services[(uint64(i)+r.plan.Seed/3)%2] // The seed says which backup is the older.
			if err := undisturbed("backing up the database of "+string(service), func() error { return r.site.backUp(ctx, service) }); err != nil {
				return err
			}
		}
	case r.plan.Upkeep:
		at(40)
		return r.site.rotateKeys(ctx, &r.market.asker, r.say)
	}
	return nil
}

// simple has each target once, without those that only include others.
func simple(targets []*target) []*target {
	return slices.DeleteFunc(slices.Compact(slices.Clone(targets)), func(t *target) bool { return len(t.includes) > 0 })
}

// finish judges the trade, and whatever the scenario has after it.
func (r *run) finish(ctx context.Context) (Report, error) {
	if r.plan.Scenario == Restore {
		r.say("restoring %v", r.site.lostDatabases())
		if err := r.site.restore(ctx); err != nil {
			return Report{}, err
		}
		report, err := judge(ctx, r.market.judgeRestore, r.plan.Patience)
		if err != nil || len(report.Violations) > 0 {
			return report, err
		}
		r.say("passing on to the next statements")
		if err := r.market.passToNextPayouts(ctx); err != nil {
			return Report{}, err
		}
		return judge(ctx, r.market.judgeRestore, r.plan.Patience)
	}
	r.say("all is healed; waiting for quiet")
	const untilCandlesAreVerified = 2 * time.Minute
	if err := r.market.sandbox.Advance(ctx, untilCandlesAreVerified); err != nil {
		return Report{}, err
	}
	report, err := judge(ctx, r.market.judgeTrade, r.plan.Patience)
	if r.plan.Scenario == Upgrade || err != nil {
		return report, err
	}
	if len(report.Violations) == 0 {
		report, err = r.passWeeks(ctx)
	}
	turns, unfair := checkRounds(r.line.rounds)
	report.Counts.Turns, report.Violations = turns, append(report.Violations, unfair...)
	return report, err
}

func (r *run) passWeeks(ctx context.Context) (Report, error) {
	for i, blows := range scheduleMondays(r.plan, r.site.payoutTargets()) {
		if err := r.market.passWeek(ctx, i+1, blows, r.say); err != nil {
			return Report{}, err
		}
	}
	r.say("the weeks are over; waiting for quiet")
	report, err := judge(ctx, r.market.judgeFinances, r.plan.Patience)
	report.Counts.Faults = r.plan.Weeks * r.plan.FaultsPerWeek
	return report, err
}

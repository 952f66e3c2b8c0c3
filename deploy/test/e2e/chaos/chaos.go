// Package chaos trades on a stack with two replicas of each service while its parts are killed, frozen and cut off,
// lets weeks pass for statements and payouts, and holds what the clients were told against the final state and the gateway's books.
// It knows the services only by their HTTP APIs, and asks their own audit only what that could not verify.
package chaos

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

// Scenario is what happens besides trade and faults.
type Scenario string

const (
	// Trade is judged by every rule, and is followed by the weeks.
	Trade Scenario = "trade"
	// Upgrade starts on the first release, and changes to this checkout halfway.
	Upgrade Scenario = "upgrade"
	// Restore ends with databases from backups that were made during the trade. That loses orders, so it has rules of its own.
	Restore Scenario = "restore"
)

// Plan says what to run. The seed fixes the faults and each buyer's choices, but not how they interleave.
type Plan struct {
	Seed     uint64
	Scenario Scenario
	// Orders is how many buyers must have been told that their order is paid.
	Orders int
	Faults int
	// Nights fall within the trade.
	Nights int
	// Redundant has three nodes of Apache Kafka in place of Broker, and a standby for each PostgreSQL.
	Redundant bool
	// PowerCuts kill many processes at once, and cut the ends off files.
	PowerCuts bool
	// Upkeep is that secrets are revoked and replaced, keys rotate and people withdraw.
	Upkeep bool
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
func Run(ctx context.Context, plan Plan) (_ Report, err error) {
	r := &run{plan: plan, started: time.Now()}
	if plan.Scenario == Upgrade {
		if plan.Binaries, err = releasedBinaries(ctx, plan); err != nil {
			return Report{}, err
		}
	}
	if r.site, err = openSite(ctx, plan); err != nil {
		return Report{}, err
	}
	defer r.site.close()
	if r.market, err = openMarket(ctx, plan, r.site.Client()); err != nil {
		return Report{}, err
	}
	if plan.Scenario == Trade {
		if r.line, err = r.market.openLine(ctx); err != nil {
			return Report{}, err
		}
	}
	if err := r.trade(ctx); err != nil {
		return Report{}, err
	}
	report, err := r.finish(ctx)
	report.Counts.Faults += plan.Faults
	deadlocks, unread := findDeadlocks(r.site.LogDir())
	report.Violations = slices.Concat(report.Violations, r.site.crashes(), deadlocks)
	r.say("checked")
	return report, errors.Join(err, unread)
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

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	shortestFault = 300 * time.Millisecond
	// longestFault outlasts the holds, the leases and a consumer's session.
	longestFault = 6 * time.Second
	largestBurst = 4
)

// blow is one fault of the schedule.
type blow struct {
	fault
	target *target
	// afterPaid ties the blow to the progress of trade, so that faults are spread over it on a machine of any speed.
	afterPaid     int64
	delay, length time.Duration
}

// schedule deals the blows in bursts, within which they overlap. Each target has its turn before any has another.
func schedule(plan Plan, targets []*target) []blow {
	dice := rand.New(rand.NewPCG(plan.Seed, 0))
	blows := make([]blow, plan.Faults)
	var turns []int
	var burstLeft int
	var afterPaid int64
	for i := range blows {
		if len(turns) == 0 {
			turns = dice.Perm(len(targets))
		}
		if burstLeft == 0 {
			burstLeft, afterPaid = 1+dice.IntN(largestBurst), int64(plan.Orders*(i+1)/(plan.Faults+1))
		}
		hit := targets[turns[0]]
		turns, burstLeft = turns[1:], burstLeft-1
		// The square makes most faults short, and a few long.
		share := dice.Float64()
		blows[i] = blow{
			fault: hit.faults[dice.IntN(len(hit.faults))], target: hit, afterPaid: afterPaid,
			delay:  time.Duration(dice.Int64N(int64(time.Second))),
			length: shortestFault + time.Duration(share*share*float64(longestFault-shortestFault)),
		}
	}
	return blows
}

// scheduleMondays deals each week's blows over the seconds in which the jobs issue its statements and send them.
func scheduleMondays(plan Plan, targets []*target) (weeks [][]blow) {
	blows := schedule(Plan{Seed: plan.Seed, Faults: plan.Weeks * plan.FaultsPerWeek}, targets)
	for i := range blows {
		blows[i].delay, blows[i].length = 3*blows[i].delay, max(shortestFault, blows[i].length/2)
	}
	for week := range plan.Weeks {
		weeks = append(weeks, blows[week*plan.FaultsPerWeek:][:plan.FaultsPerWeek])
	}
	return weeks
}

// inflict returns once every blow has been dealt and healed.
func inflict(ctx context.Context, blows []blow, paid func() int64, say func(string, ...any)) error {
	dealing, ctx := errgroup.WithContext(ctx)
	for i, b := range blows {
		awaitPaid(ctx, paid, b.afterPaid)
		dealing.Go(func() error {
			if err := pause(ctx, b.delay); err != nil {
				return err
			}
			defer b.target.occupy()()
			say("fault %d: %s, for %.1f s", i+1, b.name, b.length.Seconds())
			if err := b.deal(ctx); err != nil {
				return fmt.Errorf("%s: %w", b.name, err)
			}
			return nil
		})
	}
	return dealing.Wait()
}

// awaitPaid also returns when ctx ends.
func awaitPaid(ctx context.Context, paid func() int64, count int64) {
	for paid() < count && ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
}

// occupy waits until the target and those that it includes are healed, and keeps other blows off them until release.
func (t *target) occupy() (release func()) {
	all := append([]*target{t}, t.includes...)
	for _, each := range all {
		each.busy.Lock()
	}
	return func() {
		for _, each := range all {
			each.busy.Unlock()
		}
	}
}

func (b blow) deal(ctx context.Context) error {
	if err := b.inflict(ctx); err != nil {
		return err
	}
	if err := pause(ctx, b.length); err != nil {
		return err
	}
	return b.target.heal(ctx)
}

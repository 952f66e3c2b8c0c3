package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"
)

// longestTail is some seconds of ticks, or of Redis's commands.
const longestTail = 32 << 10

// losingTails makes a kill also cut the end off the newest file that matches the pattern.
func losingTails(t *target, pattern string) *target {
	kill := t.cutPower
	t.hasTail = true
	t.cutPower = func(dice *rand.Rand) error {
		return errors.Join(kill(dice), cutTail(pattern, 1+dice.Int64N(longestTail)))
	}
	return t
}

func cutTail(pattern string, length int64) error {
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		return cmp.Or(err, fmt.Errorf("no file matches %s", pattern))
	}
	newest := paths[len(paths)-1]
	info, err := os.Stat(newest)
	if err != nil {
		return err
	}
	return os.Truncate(newest, max(0, info.Size()-length))
}

// powerTarget cuts the power of several processes at the same moment.
func powerTarget(processes []*target, dice *rand.Rand) *target {
	cut := func(some ...*target) func(context.Context) error {
		return func(context.Context) error {
			var together errgroup.Group
			for _, t := range some {
				own := rand.New(rand.NewPCG(dice.Uint64(), 0))
				together.Go(func() error { return t.cutPower(own) })
			}
			return together.Wait()
		}
	}
	withTails := slices.DeleteFunc(slices.Clone(processes), func(t *target) bool { return !t.hasTail })
	return &target{includes: processes, heal: healing(processes), faults: []fault{
		{"cut the power of everything", cut(processes...)},
		{"cut the power of Redis and main-backend", cut(withTails...)},
	}}
}

func healing(targets []*target) func(context.Context) error {
	return func(ctx context.Context) error {
		var together errgroup.Group
		for _, t := range targets {
			together.Go(func() error { return t.heal(ctx) })
		}
		return together.Wait()
	}
}

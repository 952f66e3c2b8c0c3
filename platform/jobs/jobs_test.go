package jobs_test

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/clock"
	"lastcall/platform/jobs"
)

func TestAJobGoesOnAfterErrorsAndPanicsAndBesideOneThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 3500*time.Millisecond)
		defer cancel()
		passes := 0
		jobs.NewScheduler(jobs.Config{Interval: time.Second}, &commits{}, clock.New(clock.Config{}), slog.New(slog.DiscardHandler)).Run(ctx,
			jobs.Job{Name: "hangs", Pass: func(ctx context.Context) error {
				<-ctx.Done()
				return ctx.Err()
			}},
			jobs.Job{Name: "fails", Pass: func(context.Context) error {
				if passes++; passes == 2 {
					panic("bad row")
				}
				return errors.New("bad row")
			}})
		assert.Equal(t, 4, passes)
	})
}

type commits struct{ atomic.Int64 }

func (c *commits) Commits() int64 { return c.Load() }

func TestAJobRestsWhileNothingHappensAndWakesAtAChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var changes commits
		var usual, punctual atomic.Int64
		counting := func(passes *atomic.Int64) func(context.Context) error {
			return func(context.Context) error { passes.Add(1); return nil }
		}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go jobs.NewScheduler(jobs.Config{Interval: time.Second}, &changes, clock.New(clock.Config{}), slog.New(slog.DiscardHandler)).Run(ctx,
			jobs.Job{Name: "usual", Pass: counting(&usual)}, jobs.Job{Name: "punctual", Punctual: true, Pass: counting(&punctual)})

		time.Sleep(45500 * time.Millisecond)
		assert.Equal(t, []int64{3, 46}, []int64{usual.Load(), punctual.Load()})
		changes.Add(1)
		time.Sleep(time.Second)
		assert.EqualValues(t, 4, usual.Load())
	})
}

func TestRestingJobsWakeOneAfterAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var passes atomic.Int64
		job := jobs.Job{Name: "resting", Pass: func(context.Context) error { passes.Add(1); return nil }}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go jobs.NewScheduler(jobs.Config{Interval: time.Second}, &commits{}, clock.New(clock.Config{}), slog.New(slog.DiscardHandler)).Run(ctx, job, job, job)
		time.Sleep(500 * time.Millisecond)
		passes.Store(0)

		var perSecond []int64
		for range 20 {
			time.Sleep(time.Second)
			if n := passes.Swap(0); n > 0 {
				perSecond = append(perSecond, n)
			}
		}

		assert.Equal(t, []int64{1, 1, 1}, perSecond)
	})
}

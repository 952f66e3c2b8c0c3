// Package jobs runs scheduled work. A job does whatever the stored state says is due,
// so it is safe to run late, twice, or on several replicas at once.
package jobs

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"lastcall/platform/clock"
	"lastcall/platform/fault"
)

// Config sets the pace of jobs that have none of their own.
type Config struct {
	Interval time.Duration `env:"JOB_INTERVAL" envDefault:"1s"`
}

// Job is a loop around one pass.
type Job struct {
	Name string
	// Every is the pause between passes; zero means Config.Interval.
	Every time.Duration
	// Punctual keeps a job without a pace of its own from resting while the service is idle.
	Punctual bool
	// Pass does what is due now, in bounded batches.
	Pass func(context.Context) error
	// Stop, if set, has a second after the last pass, for example to give a lease back. Its failure is ignored.
	Stop func(context.Context) error
}

// passLimit ends a pass that hangs on a frozen dependency. The next one picks up what is left.
const passLimit = 2 * time.Minute

// complainEvery keeps an outage from filling the log at the pace of the passes.
const complainEvery = 10 * time.Second

// The label is not "job", which Prometheus keeps for the scrape.
var failures = promauto.NewCounterVec(prometheus.CounterOpts{
	Name: "lastcall_job_failures_total", Help: "Passes of scheduled work that ended in an error.",
}, []string{"name"})

// Failures counts the failed passes of a job. From this call on it is served, at zero.
func Failures(job string) prometheus.Counter {
	return failures.WithLabelValues(job)
}

// Scheduler runs jobs side by side, so that a slow one delays no other.
type Scheduler struct {
	cfg      Config
	activity Activity
	clock    *clock.Clock
	log      *slog.Logger
}

// NewScheduler returns a scheduler.
func NewScheduler(cfg Config, activity Activity, businessTime *clock.Clock, log *slog.Logger) *Scheduler {
	return &Scheduler{cfg: cfg, activity: activity, clock: businessTime, log: log}
}

// Run makes a first pass of each job at once, and returns when ctx has ended and all have stopped.
func (s *Scheduler) Run(ctx context.Context, jobs ...Job) {
	var running sync.WaitGroup
	for place, job := range jobs {
		running.Go(func() {
			s.loop(ctx, job, s.newRest(job, place))
			if job.Stop != nil {
				ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
				defer cancel()
				_ = job.Stop(ctx)
			}
		})
	}
	running.Wait()
}

func (s *Scheduler) loop(ctx context.Context, job Job, rest *rest) {
	if job.Every == 0 {
		job.Every = s.cfg.Interval
	}
	ticker := time.NewTicker(job.Every)
	defer ticker.Stop()
	var complainedAt time.Time
	failed := Failures(job.Name)
	for {
		var err error
		if !rest.skips() {
			err = pass(ctx, job)
		}
		if err != nil && ctx.Err() == nil {
			failed.Inc()
			rest.noteFailure()
			if time.Since(complainedAt) >= complainEvery {
				complainedAt = time.Now()
				s.log.ErrorContext(ctx, "job failed", "job", job.Name, "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func pass(ctx context.Context, job Job) error {
	ctx, cancel := context.WithTimeout(ctx, passLimit)
	defer cancel()
	return fault.Contain(func() error { return job.Pass(ctx) })
}

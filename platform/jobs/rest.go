package jobs

import "time"

// These count ticks of Config.Interval.
const (
	// awakeAfterChange is for the work that a change has caused, and for its first retry.
	awakeAfterChange = 8
	// awakeAfterFailure covers the first waits of whatever is to be tried again.
	awakeAfterFailure = 300
	longestRest       = 20
)

// Activity tells whether the service has changed anything.
type Activity interface {
	// Commits rises with each transaction that this process commits.
	Commits() int64
}

// rest lets a job skip most passes while nothing happens. Work then only becomes due by the clock, and a job may always be late.
type rest struct {
	*Scheduler
	allowed bool

	commits int64
	offset  time.Duration
	awake   int
	// tick starts at another number for each job. If all woke together, each would need a connection of its own.
	tick int
}

func (s *Scheduler) newRest(job Job, place int) *rest {
	return &rest{Scheduler: s, allowed: job.Every == 0 && !job.Punctual, awake: 1, tick: place}
}

func (r *rest) skips() bool {
	if !r.allowed {
		return false
	}
	if commits, offset := r.activity.Commits(), r.clock.Offset(); commits != r.commits || offset != r.offset {
		r.commits, r.offset, r.awake = commits, offset, max(r.awake, awakeAfterChange)
	}
	if r.tick++; r.awake == 0 && r.tick%longestRest != 0 {
		return true
	}
	r.awake = max(0, r.awake-1)
	return false
}

func (r *rest) noteFailure() { r.awake = awakeAfterFailure }

package postgres

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

type stepKey struct{}

// step is one function of Together. It runs as a coroutine, which pauses whenever it waits for a Statement.
type step struct {
	pipeline *pipeline
	pause    func(struct{}) bool
}

// Together runs steps that do not need each other's results, and sends their Statements in one round trip, in the order of the steps.
// That is also the order in which they take locks. Every step runs, and the first one's error counts.
func (db *DB) Together(ctx context.Context, steps ...func(context.Context) error) error {
	shared, errs := pipelineOf(ctx), make([]error, len(steps))
	running := make([]func() (struct{}, bool), len(steps))
	for i, run := range steps {
		resume, stop := iter.Pull(func(pause func(struct{}) bool) {
			errs[i] = run(context.WithValue(ctx, stepKey{}, &step{pipeline: shared, pause: pause}))
		})
		defer stop()
		running[i] = resume
	}
	for {
		running = slices.DeleteFunc(running, func(resume func() (struct{}, bool)) bool {
			_, paused := resume()
			return !paused
		})
		if len(running) == 0 {
			return cmp.Or(errs...)
		}
		_ = db.flush(ctx, shared) // Each request has the error.
	}
}

package schedule

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/jobs"
	"lastcall/platform/telemetry"
)

const (
	jobName       = "send refunds"
	claimDeadline = 10 * time.Second
	turnDeadline  = 2 * time.Minute
	// drainGrace lets the refunds under way finish at shutdown. One that is cut off waits for its lease.
	drainGrace = 5 * time.Second
)

// Sender is the use case that the workers run.
type Sender interface {
	Claim(ctx context.Context, limit int) ([]ports.RefundClaim, error)
	Send(ctx context.Context, claim ports.RefundClaim) error
}

// WorkerCount is how many refunds a replica has with PortOne at once.
type WorkerCount int

// Wakeups signal that a refund has become pending.
type Wakeups <-chan struct{}

// RefundWorkers keeps a fixed number of refunds under way. It works in no batches, so a slow refund delays no other.
type RefundWorkers struct {
	Sender  Sender
	Count   WorkerCount
	Wakeups Wakeups
	Jobs    jobs.Config
	Log     *slog.Logger
}

// Run sends refunds until ctx ends.
func (w *RefundWorkers) Run(ctx context.Context) error {
	turns, cutOff := context.WithCancel(context.WithoutCancel(ctx))
	defer cutOff()
	var running sync.WaitGroup
	busy := make(chan struct{}, w.Count)

	for awaitIdleWorker(ctx, busy) {
		idle := cap(busy) - len(busy)
		claims := w.claim(turns, idle)
		for _, claim := range claims {
			busy <- struct{}{}
			running.Go(func() {
				defer func() { <-busy }()
				// While PortOne is down, the whole backlog would otherwise be claimed and released in a tight loop.
				if err := w.send(turns, claim); errors.Is(err, breaker.ErrOpen) {
					w.rest(ctx, nil)
				}
			})
		}
		if len(claims) < idle {
			w.rest(ctx, w.Wakeups)
		}
	}
	defer time.AfterFunc(drainGrace, cutOff).Stop()
	running.Wait()
	return nil
}

func awaitIdleWorker(ctx context.Context, busy chan struct{}) bool {
	select {
	case busy <- struct{}{}:
		<-busy
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (w *RefundWorkers) claim(ctx context.Context, limit int) []ports.RefundClaim {
	ctx, cancel := context.WithTimeout(ctx, claimDeadline)
	defer cancel()
	var claims []ports.RefundClaim
	err := fault.Contain(func() (err error) {
		claims, err = w.Sender.Claim(ctx, limit)
		return err
	})
	if err != nil {
		jobs.Failures(jobName).Inc()
		w.Log.ErrorContext(ctx, "job failed", "job", jobName, "error", err)
		return nil
	}
	return claims
}

func (w *RefundWorkers) send(ctx context.Context, claim ports.RefundClaim) (err error) {
	ctx, span := telemetry.Start(telemetry.Resume(ctx, claim.Traceparent), "refund", trace.SpanKindInternal,
		attribute.String("lastcall.payment_id", claim.Payment.ID))
	defer func() { telemetry.End(span, err) }()
	ctx, cancel := context.WithTimeout(ctx, turnDeadline)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			w.Log.ErrorContext(ctx, "sending a refund panicked", "payment_id", claim.Payment.ID, "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	err = w.Sender.Send(ctx, claim)
	if err != nil && !errors.Is(err, breaker.ErrOpen) {
		w.Log.WarnContext(ctx, "a refund will be tried again", "payment_id", claim.Payment.ID, "error", err)
	}
	return err
}

func (w *RefundWorkers) rest(ctx context.Context, wake Wakeups) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(w.Jobs.Interval):
	}
}

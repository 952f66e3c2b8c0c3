package schedule

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/google/uuid"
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
	Waiting(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	Claim(ctx context.Context, quotas ports.Quotas) ([]ports.RefundClaim, error)
	Send(ctx context.Context, claim ports.RefundClaim) error
}

// WorkerCount is how many refunds a replica has with PortOne at once, beside those on spare workers.
type WorkerCount int

// Wakeups signal that a refund has become pending.
type Wakeups <-chan struct{}

// RefundWorkers shares its workers among the stores. It works in no batches, so a slow refund delays no other.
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
	shares := newShares(int(w.Count))
	finished := make(chan uuid.UUID, shares.most())

	for ctx.Err() == nil {
		for len(finished) > 0 {
			shares.finish(<-finished)
		}
		claims, drained := w.claim(turns, shares)
		for _, claim := range claims {
			shares.start(claim.Payment.StoreID)
			go func() {
				defer func() { finished <- claim.Payment.StoreID }()
				// While PortOne is down, the whole backlog would otherwise be claimed and released in a tight loop.
				if err := w.send(turns, claim); errors.Is(err, breaker.ErrOpen) {
					w.rest(ctx)
				}
			}()
		}
		if drained { // A store had fewer refunds than workers, and another may want the rest.
			continue
		}
		select {
		case <-ctx.Done():
		case <-w.Wakeups:
		case <-time.After(w.Jobs.Interval):
		case store := <-finished:
			shares.finish(store)
		}
	}
	defer time.AfterFunc(drainGrace, cutOff).Stop()
	for shares.busy > 0 {
		shares.finish(<-finished)
	}
	return nil
}

func (w *RefundWorkers) claim(ctx context.Context, shares *shares) (claims []ports.RefundClaim, drained bool) {
	if shares.wanted() == 0 {
		return nil, false
	}
	ctx, cancel := context.WithTimeout(ctx, claimDeadline)
	defer cancel()
	err := fault.Contain(func() error {
		waiting, err := w.Sender.Waiting(ctx, shares.lastServed, shares.wanted())
		quotas, granted := shares.grant(waiting)
		if err != nil || granted == 0 {
			return err
		}
		claims, err = w.Sender.Claim(ctx, quotas)
		drained = len(waiting) > 1 && len(claims) > 0 && len(claims) < granted
		return err
	})
	if err != nil {
		jobs.Failures(jobName).Inc()
		w.Log.ErrorContext(ctx, "job failed", "job", jobName, "error", err)
		return nil, false
	}
	return claims, drained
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

func (w *RefundWorkers) rest(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(w.Jobs.Interval):
	}
}

// Package breaker puts a deadline and a circuit breaker round every call to a dependency.
package breaker

import (
	"context"
	"errors"
	"time"

	"github.com/sony/gobreaker/v2"

	"lastcall/platform/fault"
	"lastcall/platform/telemetry"
)

// Breaker guards one dependency.
type Breaker struct {
	name     string
	circuit  *gobreaker.TwoStepCircuitBreaker[struct{}]
	deadline time.Duration
	cooldown time.Duration
}

// Call is one use of a dependency.
type Call = func(context.Context) error

// ErrOpen is the cause of an error for a call that was never made.
var ErrOpen = errors.New("the breaker is open")

var errAbandoned = errors.New("the caller gave up")

type answered struct{ error }

func (a answered) Unwrap() error { return a.error }

// Answer marks err as the dependency's own refusal, such as a 4xx. It shows that the dependency works.
func Answer(err error) error {
	if err == nil {
		return nil
	}
	return answered{err}
}

// WithDeadline returns the same breaker for calls that need another deadline.
func (b *Breaker) WithDeadline(deadline time.Duration) *Breaker {
	return &Breaker{name: b.name, circuit: b.circuit, deadline: deadline, cooldown: b.cooldown}
}

func (b *Breaker) state() State { return states[b.circuit.State()] }

// Do makes the call unless the breaker is open. An Answer comes back as the error that it marked;
// every other error counts as a failure and comes back as fault.KindUnavailable.
func (b *Breaker) Do(ctx context.Context, call Call) error {
	done, err := b.circuit.Allow()
	if err != nil { // Open, or half-open with its one probe under way.
		refusal := fault.Unavailable(b.name, ErrOpen)
		refusal.RetryAfter = b.cooldown
		return refusal
	}
	outcome := errAbandoned
	defer func() { done(outcome) }()

	limited, cancel := context.WithTimeout(ctx, b.deadline)
	defer cancel()
	err = telemetry.Call(limited, b.name, call)

	if answer, ok := errors.AsType[answered](err); ok {
		outcome = nil
		return answer.error
	}
	if err == nil || ctx.Err() == nil {
		outcome = err
	}
	if err != nil {
		return fault.Unavailable(b.name, err)
	}
	return nil
}

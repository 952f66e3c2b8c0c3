package chaos

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const (
	// attemptTimeout is shorter than the longest fault, so that some repeats race the request that they repeat.
	attemptTimeout = 4 * time.Second
	retryPause     = 250 * time.Millisecond
	answerDeadline = 3 * time.Minute
)

// asker is how every client behaves: it repeats a request until it has a yes or a no.
type asker struct {
	repeats atomic.Int64
}

// insist returns nil, a 4xx *api.Problem, or the reason why the run cannot go on.
func (a *asker) insist(ctx context.Context, ask func(context.Context) error) error {
	for deadline := time.Now().Add(answerDeadline); ; a.repeats.Add(1) {
		attempt, cancel := context.WithTimeout(ctx, attemptTimeout)
		err := ask(attempt)
		cancel()
		if isAnswer(err) {
			return err
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("no answer for %s: %w", answerDeadline, err)
		}
		if err := pause(ctx, retryPause); err != nil {
			return err
		}
	}
}

// isAnswer is true for a yes or a no.
func isAnswer(err error) bool {
	problem, ok := errors.AsType[*api.Problem](err)
	return err == nil || ok && problem.Status < http.StatusInternalServerError
}

// conflict reports whether the rules refused a request. Any other refusal of these clients is a fault of the run.
func conflict(err error) (code string, is bool) {
	problem, ok := errors.AsType[*api.Problem](err)
	if !ok || problem.Status != http.StatusConflict {
		return "", false
	}
	return problem.Code, true
}

func unlessConflict(err error) error {
	if _, is := conflict(err); is {
		return nil
	}
	return err
}

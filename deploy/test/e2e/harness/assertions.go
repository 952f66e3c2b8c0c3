package harness

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

const (
	// waitLimit is spent only by a test that fails.
	waitLimit    = time.Minute
	pollInterval = 100 * time.Millisecond
)

// Must unwraps a call's result, or ends the test: order := Must(client.Order(ctx, id))(t).
func Must[T any](value T, err error) func(require.TestingT) T {
	return func(t require.TestingT) T {
		if helper, ok := t.(interface{ Helper() }); ok {
			helper.Helper()
		}
		require.NoError(t, err)
		return value
	}
}

// ErrorOf drops a call's result: Refused(t, ErrorOf(client.Order(ctx, id)), 404, "").
func ErrorOf[T any](_ T, err error) error { return err }

// Eventually repeats check until it passes.
func Eventually(t *testing.T, check func(*assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, check, waitLimit, pollInterval)
}

// Refused requires a problem document with the status and, unless that is "", the code.
func Refused(t *testing.T, err error, status int, code string) {
	t.Helper()
	var problem *api.Problem
	require.ErrorAs(t, err, &problem, "wanted %d %s", status, code)
	assert.Equal(t, status, problem.Status, err)
	assert.NotEmpty(t, problem.Code, err)
	if code != "" {
		assert.Equal(t, code, problem.Code, err)
	}
}

// Tally counts outcomes: "ok", a refusal's code, or any other error's text.
func Tally(errs []error) map[string]int {
	counts := map[string]int{}
	for _, err := range errs {
		if problem, ok := errors.AsType[*api.Problem](err); ok {
			counts[problem.Code]++
		} else if err != nil {
			counts[err.Error()]++
		} else {
			counts["ok"]++
		}
	}
	return counts
}

// AtOnce releases count calls at the same moment, and returns the result and the error of each.
func AtOnce[T any](count int, call func(i int) (T, error)) ([]T, []error) {
	results, errs := make([]T, count), make([]error, count)
	start := make(chan struct{})
	var calls sync.WaitGroup
	for i := range count {
		calls.Go(func() {
			<-start
			results[i], errs[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	return results, errs
}

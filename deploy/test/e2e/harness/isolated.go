package harness

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// IsolatedWorld has its stack to itself, and so may move the clock, inject faults and kill processes.
// The stack may hold the shops, events and clock of tests that had it before.
type IsolatedWorld struct {
	*World
	reconfigured, spoilt, corrupted bool
}

// Isolated makes the test parallel and lends it a stack.
func Isolated(t *testing.T) *IsolatedWorld {
	t.Helper()
	return Replicated(t, 1)
}

// Replicated is Isolated with several replicas of each service, named main-backend-1 and so on.
func Replicated(t *testing.T, replicas int) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	t.Parallel()
	return isolate(t, Must(stacks.borrow(replicas))(t))
}

// InTurn is Replicated for a test that is not parallel, so that one stack serves a whole package.
func InTurn(t *testing.T, replicas int) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	return isolate(t, Must(stacks.borrow(replicas))(t))
}

func isolate(t *testing.T, s *stack) *IsolatedWorld {
	w := &IsolatedWorld{World: newWorld(t, s)}
	reusable := func() bool { return !t.Failed() && !w.spoilt && len(w.excused) == 0 }
	// Cleanups run last to first, and each of them also if the one before has failed.
	t.Cleanup(func() { stacks.giveBack(s, reusable()) })
	t.Cleanup(func() {
		if reusable() {
			w.endCommission()
		}
	})
	t.Cleanup(func() {
		if !w.corrupted {
			w.verify("")
		}
	})
	t.Cleanup(w.heal)
	return w
}

// Spoil keeps later tests off this stack, for a test that leaves behind something that would mislead them.
func (w *IsolatedWorld) Spoil() { w.spoilt = true }

// Corrupt drops the closing checks and the stack, for a test that breaks the promises by hand.
func (w *IsolatedWorld) Corrupt() { w.spoilt, w.corrupted = true, true }

// heal ends every fault, and waits until the services have noticed.
func (w *IsolatedWorld) heal() {
	if w.reconfigured {
		w.stack.Override(nil)
		w.Stop(services()...)
	}
	require.NoError(w.t, w.stack.Resume(w.ctx))
	w.Inject(api.Faults{})
	for _, shop := range w.shops {
		if len(shop.merchants) > 0 {
			shop.Inject(api.Faults{})
		}
	}
	Eventually(w.t, func(c *assert.CollectT) {
		for _, service := range []string{w.MainURL, w.PaymentURL} {
			health := Must(w.Health(w.ctx, service))(c)
			assert.Equal(c, "ok", health.Status, "%s: %+v", service, health)
		}
	})
}

// endCommission keeps the next test's stores from owing fees, which would also hold up their erasure.
func (w *IsolatedWorld) endCommission() {
	if Must(api.Get[api.Commission](w.ctx, w.Operator, w.Ops("/commission")))(w.t) != (api.Commission{}) {
		require.NoError(w.t, w.Operator.SetCommission(w.ctx, api.Commission{}))
	}
}

// Inject replaces PortOne's faults for every store.
func (w *IsolatedWorld) Inject(faults api.Faults) {
	w.t.Helper()
	require.NoError(w.t, w.SetFaults(w.ctx, faults))
}

// Pass moves business time forward.
func (w *IsolatedWorld) Pass(d time.Duration) {
	w.t.Helper()
	require.NoError(w.t, w.Advance(w.ctx, d))
}

// PassUntil moves business time to the instant, or less than a second past it.
func (w *IsolatedWorld) PassUntil(instant time.Time) {
	w.t.Helper()
	w.Pass(instant.Sub(w.Time()))
}

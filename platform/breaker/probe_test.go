package breaker_test

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/breaker"
)

const cooldown = 10 * time.Second

type watch struct {
	*breaker.Registry
	t *testing.T
}

func newWatch(t *testing.T) watch {
	return watch{breaker.NewRegistry(breaker.Config{Failures: 5, Cooldown: cooldown}, slog.New(slog.DiscardHandler)), t}
}

// statesFor runs the job once a second, and counts the seconds that the breaker spends in each state.
func (w watch) statesFor(d time.Duration) map[breaker.State]int {
	seconds := map[breaker.State]int{}
	for range d / time.Second {
		time.Sleep(time.Second)
		require.NoError(w.t, w.ProbeJob().Pass(w.t.Context()))
		seconds[w.Statuses()[0].State]++
	}
	return seconds
}

func answering(outcome *error) breaker.Call { return func(context.Context) error { return *outcome } }

func TestWithoutTrafficABreakerStaysOpenForTheOutageAndThenCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, outcome := newWatch(t), errDown
		guard := w.New("smtp", time.Second, answering(&outcome))
		for range 5 {
			require.Error(t, guard.Do(t.Context(), answering(&outcome)))
		}
		assert.Equal(t, map[breaker.State]int{breaker.Open: 120}, w.statesFor(2*time.Minute))

		outcome = nil
		w.statesFor(cooldown + time.Second)
		assert.Equal(t, breaker.Closed, w.Statuses()[0].State)
	})
}

func TestAccountsFailAloneAndOnlySeveralOpenTheFamily(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, outcome := newWatch(t), errDown
		family := w.NewFamily("portone", time.Second, returning(nil))
		call := func(account string, does breaker.Call) error {
			return family.Do(t.Context(), account, time.Second, does, does)
		}

		for account, want := range []breaker.State{breaker.Closed, breaker.Closed, breaker.Open} {
			name := string(rune('a' + account))
			for range 5 {
				require.ErrorIs(t, call(name, answering(&outcome)), errDown)
			}
			require.ErrorIs(t, call(name, answering(&outcome)), breaker.ErrOpen)
			assert.Equal(t, map[breaker.State]int{want: 60}, w.statesFor(time.Minute))
			assert.NoError(t, call("healthy", returning(nil)))
		}

		outcome = nil
		w.statesFor(cooldown + time.Second)
		assert.Equal(t, breaker.Closed, w.Statuses()[0].State)
	})
}

func TestOneFailedCallIsEnoughToNoticeThatEveryAccountWouldFail(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, outcome, probes := newWatch(t), errDown, 0
		family := w.NewFamily("portone", time.Second, func(context.Context) error {
			probes++
			return outcome
		})
		w.statesFor(time.Minute)
		assert.Zero(t, probes, "nothing is probed while no call fails")

		require.Error(t, family.Do(t.Context(), "only", time.Second, returning(errDown), returning(nil)))
		assert.Equal(t, map[breaker.State]int{breaker.Closed: 4, breaker.Open: 116}, w.statesFor(2*time.Minute))

		outcome = nil
		w.statesFor(cooldown + time.Second)
		assert.Equal(t, breaker.Closed, w.Statuses()[0].State)
	})
}

package insights

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAConsumerKilledAtEachStepCountsEveryTickOnce(t *testing.T) {
	r := newRig(t, 1, devstack.Settings{})
	killAt := func(on, when string, commits bool, cause func()) {
		r.stopAt(on, when, commits, cause, func() { r.Kill(mainBackend) })
		r.Start(mainBackend)
	}

	killAt("INSERT OR UPDATE ON sales_candles", "true", false, func() { r.sell(1) }) // Before the commit.
	r.awaitUnits(1, false)
	killAt("INSERT OR UPDATE ON sales_candles", "true", true, func() { r.sell(2) }) // After it, before the acknowledgement.
	r.awaitUnits(3, false)

	var recorded, appended string
	killAt("INSERT ON insight_failures", "true", true, func() { recorded = r.inject("not JSON") })
	r.awaitFailure(recorded, "open", "delivered")
	killAt("UPDATE ON insight_failures", "NEW.delivery = 'delivered'", false, func() { appended = r.inject(`{"v": 2}`) })
	assert.Equal(t, "unknown version 2", r.awaitFailure(appended, "open", "delivered").Reason)

	r.sell(4)
	r.awaitSettled(0)
	r.awaitUnits(7, false)
	assert.Equal(t, []int{1, 1}, []int{r.deadLettersOf(recorded), r.deadLettersOf(appended)})
	r.verify(7, 0)
	r.awaitFailure(recorded, "verified", "delivered")
}

func TestAVerifiedMinuteIgnoresLateTicksAndTakesALateSale(t *testing.T) {
	r := newRig(t, 1, devstack.Settings{})
	r.Pass(time.Minute - time.Duration(r.Time().Second())*time.Second) // Both sales are to fall in one minute.
	r.sell(1)
	slow := r.customer.Hold(r.bread, 2)
	window := r.customer.OpenWindow(slow)

	r.stopAt("INSERT ON sales_ledger", "true", true, func() { r.customer.Attempt(api.Attempt{PortOne: window}) }, func() { r.verify(1, 0) })
	r.customer.Await(slow, api.Paid)
	r.awaitUnits(3, true)

	minute := candlesOf(r.ctx, t, r.bread, "interval=1m&from=2020-01-01")[0]
	corrections := r.status(t).Corrections
	r.inject(r.forged(r.bread.ID, minute.Start))
	r.awaitSettled(0)
	assert.Equal(t, minute, candlesOf(r.ctx, t, r.bread, "interval=1m&from=2020-01-01")[0])
	assert.Equal(t, corrections, r.status(t).Corrections, "it was not counted and then corrected, either")
}

func TestABadTickThatCannotBeDeadLetteredStaysPendingWhileOthersFlow(t *testing.T) {
	r := newRig(t, 1, devstack.Settings{})
	require.NoError(t, r.redis.Set(r.ctx, deadStream, "not a stream", 0).Err())
	unknown := r.inject(r.forged("019b5703-7f00-7e77-83e4-2f1a0b9c8d7e", r.Time()))
	future := r.inject(r.forged(r.bread.ID, r.Time().Add(time.Hour)))

	stuck, other := r.awaitFailure(unknown, "open", "exhausted"), r.awaitFailure(future, "open", "exhausted")
	assert.Equal(t, []any{3, "unknown product", "dated in the future"}, []any{stuck.Attempts, stuck.Reason, other.Reason})
	r.sell(2)
	r.awaitUnits(2, false)
	r.awaitSettled(2)
	h.Eventually(t, func(t *assert.CollectT) { // Trimming has run, and stopped at the first of them.
		assert.Equal(t, unknown, h.Must(r.redis.XRangeN(r.ctx, salesStream, "-", "+", 1).Result())(t)[0].ID)
	})

	require.Zero(t, r.Subcommand(devstack.MainBackend, "insights", "failures", "dismiss", other.ID).ExitCode)
	r.awaitSettled(1)
	r.awaitFailure(future, "dismissed", "exhausted")

	require.NoError(t, r.redis.Del(r.ctx, deadStream).Err())
	h.Must(api.Post[failure](r.ctx, r.Operator, r.ops("/failures/%s/retry", stuck.ID), nil))(t)
	r.awaitFailure(unknown, "open", "delivered")
	r.awaitSettled(0)
	h.Eventually(t, func(t *assert.CollectT) { assert.EqualValues(t, 1, r.redis.XLen(r.ctx, salesStream).Val()) })
	r.verify(2, 0)
}

func TestTheLedgerFillsInWhatRedisAndTheCollectorLost(t *testing.T) {
	r := newRig(t, 1, devstack.Settings{"INSIGHTS_COLLECTOR": "pipeline"})
	r.sell(1)
	r.awaitUnits(1, false)
	gaps := r.status(t).Streams[0].Gaps

	require.NoError(t, r.redis.FlushAll(r.ctx).Err())
	r.sell(2)
	r.awaitUnits(3, false)
	assert.Equal(t, gaps+1, r.status(t).Streams[0].Gaps)
	assert.NotEmpty(t, r.Logged("goes on after a gap"))

	r.Kill("redis")
	r.sell(4) // Its tick dies in the collector's queue.
	r.Kill(mainBackend)
	r.Start("redis", mainBackend)
	r.awaitSettled(0)
	r.awaitUnits(3, false)
	r.verify(7, 1)
}

func TestTheLogOnDiskOutlivesItsProcessAndATornTail(t *testing.T) {
	dir := t.TempDir()
	r := newRig(t, 1, devstack.Settings{"INSIGHTS_COLLECTOR": "wal", "INSIGHTS_WAL_DIR": dir})
	r.sell(1)
	r.awaitUnits(1, false)

	r.Kill("redis")
	r.sell(2)
	r.sell(4)
	for range 5 {
		h.Must(r.Store(r.ctx, r.bread.Shop.ID))(t)
	}
	r.Kill(mainBackend)
	for _, stream := range []string{"sales", "demand"} {
		segments := h.Must(filepath.Glob(filepath.Join(dir, stream, "*.log")))(t)
		content := h.Must(os.ReadFile(segments[len(segments)-1]))(t)
		require.NoError(t, os.WriteFile(segments[len(segments)-1], append(content, content[:40]...), 0o600))
	}
	require.NoError(t, os.Remove(filepath.Join(dir, "sales", "position"))) // So the first sale is sent again too.
	r.Start("redis", mainBackend)

	r.awaitUnits(7, false)
	h.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, 5, outlookOf(r.ctx, t, r.bread).Days[0].Demand.Views) })
	assert.Empty(t, r.Logged("tick log is damaged"))
	r.verify(7, 0)
}

func TestAFrozenConsumerCannotCommitAfterItsStandbyTookOver(t *testing.T) {
	const first, second = mainBackend + "-1", mainBackend + "-2"
	r := newRig(t, 2, devstack.Settings{})
	r.Stop(second) // It resigns, so the first is sure to be active.
	r.sell(1)
	r.awaitUnits(1, false)
	r.Start(second)
	epoch, db := r.status(t).Streams[0].Epoch, r.SQL(devstack.MainBackend)

	// The first replica is frozen inside a transaction, with a batch in its hands.
	gate := h.Must(db.Begin(r.ctx))(t)
	defer gate.Rollback(r.ctx) //nolint:errcheck // It has been rolled back, unless the test failed.
	h.Must(gate.Exec(r.ctx, "LOCK TABLE sales_candles"))(t)
	r.sell(2)
	r.AwaitSQL(devstack.MainBackend, "SELECT EXISTS (SELECT FROM pg_locks WHERE relation = 'sales_candles'::regclass AND NOT granted AND mode = 'AccessShareLock')")
	r.Freeze(first)
	require.NoError(t, gate.Rollback(r.ctx))

	r.AwaitSQL(devstack.MainBackend, "SELECT sum(units) = 3 FROM sales_candles WHERE product_id = $1", r.bread.ID)
	r.Start(first)
	r.sell(4)
	r.awaitSettled(0)
	r.awaitUnits(7, false)
	assert.Greater(t, r.status(t).Streams[0].Epoch, epoch)
	r.verify(7, 0)
}

func TestALostCheckpointWaitsForABaselineAndARangeCanBeRebuilt(t *testing.T) {
	r := newRig(t, 1, devstack.Settings{})
	from, db := r.Time(), r.SQL(devstack.MainBackend)
	r.sell(1)
	r.awaitUnits(1, false)
	baseline := json.RawMessage(`{"stream": "sales", "from": "start"}`)
	h.Refused(t, r.Operator.Do(r.ctx, http.MethodPost, r.ops("/baseline"), baseline, http.StatusOK), http.StatusConflict, "checkpoint_exists")

	h.Must(db.Exec(r.ctx, "UPDATE insight_streams SET position = NULL WHERE stream = 'sales'"))(t)
	h.Eventually(t, func(t *assert.CollectT) { assert.Len(t, r.Critical("waits for a baseline"), 1) })
	r.sell(2)
	assert.False(t, r.status(t).Streams[0].Consuming)
	assert.Equal(t, "degraded", h.Must(r.Health(r.ctx, r.MainURL))(t).Status)
	r.awaitUnits(1, false)

	require.Zero(t, r.Subcommand(devstack.MainBackend, "insights", "baseline", "sales", "--from", "start").ExitCode)
	r.awaitUnits(3, false)
	r.verify(3, 0)

	h.Must(db.Exec(r.ctx, "UPDATE sales_candles SET units = 99 WHERE product_id = $1", r.bread.ID))(t)
	rebuilt := r.Subcommand(devstack.MainBackend, "insights", "rebuild", "--store", r.bread.Shop.ID,
		"--from", from.Format(time.RFC3339), "--to", r.Time().Format(time.RFC3339))
	require.Zero(t, rebuilt.ExitCode, rebuilt.Stderr)
	r.awaitUnits(3, true)
	assert.Contains(t, r.Subcommand(devstack.MainBackend, "insights", "status").Stdout, `"consuming": true`)
}

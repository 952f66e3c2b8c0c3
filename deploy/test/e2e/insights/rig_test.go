// Package insights tests the sales candles and demand counts, through the running services and their deaths.
package insights

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestMain(m *testing.M) { h.Main(m) }

const (
	mainBackend = string(devstack.MainBackend)
	salesStream = "insights:sales"
	deadStream  = "insights:sales:dead"
	price       = 6930
)

type candle struct {
	Start          time.Time `json:"start"`
	Open           *int64    `json:"open"`
	Low            *int64    `json:"low"`
	Units          int64     `json:"units"`
	Revenue        int64     `json:"revenue"`
	RefundedUnits  int64     `json:"refunded_units"`
	RefundedAmount int64     `json:"refunded_amount"`
	Verified       bool      `json:"verified"`
}

type status struct {
	Streams []struct {
		Consuming bool `json:"consuming"`
		Epoch     int  `json:"epoch"`
		Lag       *int `json:"lag"`
		Pending   *int `json:"pending"`
		Gaps      int  `json:"gaps"`
	} `json:"streams"`
	Corrections int `json:"corrections"`
}

type failure struct {
	ID       string `json:"id"`
	Position string `json:"position"`
	Reason   string `json:"reason"`
	Delivery string `json:"delivery"`
	Attempts int    `json:"attempts"`
}

// rig is a shop on a stack of its own, whose verifier waits an hour: until verify is called, the candles are the consumer's work.
type rig struct {
	*h.IsolatedWorld
	t        *testing.T
	ctx      context.Context
	redis    *redis.Client
	bread    h.Item
	customer *h.Customer
}

func newRig(t *testing.T, replicas int, settings devstack.Settings) *rig {
	t.Helper()
	r := &rig{IsolatedWorld: h.Replicated(t, replicas), t: t, ctx: context.WithoutCancel(t.Context())}
	settings["INSIGHTS_VERIFY_DELAY"], settings["INSIGHTS_LEASE"], settings["INSIGHTS_DELIVERY_BACKOFF"] = "1h", "3s", "100ms"
	r.Reconfigure(settings)
	r.redis = redis.NewClient(h.Must(redis.ParseURL(r.Info.RedisURL))(t))
	t.Cleanup(func() { r.redis.Close() })

	r.Pass(2 * time.Hour) // What earlier tests left on this stack is verified now, and not counted against this one.
	r.AwaitSQL(devstack.MainBackend, "SELECT NOT EXISTS (TABLE ledger_markers) AND NOT EXISTS (SELECT FROM insight_minutes WHERE NOT verified)")
	r.bread, r.customer = r.OpenShop().Sell(h.Bread(50)), r.Customer()
	return r
}

// sell has the order picked up, so that no deadline refunds it when the clock moves.
func (r *rig) sell(units int) {
	r.t.Helper()
	order := r.customer.Buy(r.bread, units)
	h.Must(r.bread.Shop.Redeem(r.ctx, r.bread.Shop.ID, order.PickupCode))(r.t)
}

func (r *rig) ops(path string, args ...any) string {
	return r.MainURL + "/api/ops/insights" + fmt.Sprintf(path, args...)
}

func (r *rig) status(t require.TestingT) status {
	return h.Must(api.Get[status](r.ctx, r.Operator, r.ops("")))(t)
}

func candlesOf(ctx context.Context, t require.TestingT, item h.Item, query string) []candle {
	return h.Must(api.All[candle](ctx, item.Shop.Client, item.Shop.Main("/seller/stores/%s/products/%s/candles?%s", item.Shop.ID, item.ID, query)))(t)
}

// awaitUnits waits until the minutes add up to the units, and are all verified or all live.
func (r *rig) awaitUnits(units int64, verified bool) {
	r.t.Helper()
	h.Eventually(r.t, func(t *assert.CollectT) {
		var sum candle
		for _, c := range candlesOf(r.ctx, t, r.bread, "interval=1m&from=2020-01-01") {
			sum.Units, sum.Revenue = sum.Units+c.Units, sum.Revenue+c.Revenue
			assert.Equal(t, verified, c.Verified)
		}
		assert.Equal(t, candle{Units: units, Revenue: units * price}, sum)
	})
}

// verify lets the verifier run, and requires that it finds the units and has to make so many corrections.
func (r *rig) verify(units int64, corrections int) {
	r.t.Helper()
	before := r.status(r.t).Corrections
	r.Pass(62 * time.Minute)
	r.awaitUnits(units, true)
	assert.Equal(r.t, corrections, r.status(r.t).Corrections-before, "corrections")
}

func (r *rig) awaitSettled(pending int) {
	r.t.Helper()
	h.Eventually(r.t, func(t *assert.CollectT) {
		sales := r.status(t).Streams[0]
		assert.Equal(t, []*int{new(0), &pending}, []*int{sales.Lag, sales.Pending}, "lag and pending")
	})
}

// inject adds an entry to the sales stream, and returns its position.
func (r *rig) inject(payload string) string {
	r.t.Helper()
	return h.Must(r.redis.XAdd(r.ctx, &redis.XAddArgs{Stream: salesStream, Values: []string{"tick", payload}}).Result())(r.t)
}

// forged is a well-formed tick that no ledger row stands behind.
func (r *rig) forged(productID string, at time.Time) string {
	return string(h.Must(json.Marshal(map[string]any{
		"v": 1, "id": rand.Int64(), "kind": "sale", "at": at, "store_id": r.bread.Shop.ID, "product_id": productID,
		"units": 40, "unit_price": 100, "amount": 4000,
	}))(r.t))
}

func (r *rig) awaitFailure(position, repair, delivery string) (found failure) {
	r.t.Helper()
	h.Eventually(r.t, func(t *assert.CollectT) {
		for _, f := range h.Must(api.All[failure](r.ctx, r.Operator, r.ops("/failures?repair=%s", repair)))(t) {
			if f.Position == position {
				found = f
			}
		}
		assert.Equal(t, delivery, found.Delivery)
	})
	return found
}

func (r *rig) deadLettersOf(position string) (count int) {
	for _, letter := range h.Must(r.redis.XRange(r.ctx, deadStream, "-", "+").Result())(r.t) {
		if letter.Values["position"] == position {
			count++
		}
	}
	return count
}

// stopAt holds up the commit of any transaction that writes such a row. Once one waits there, it runs meanwhile
// and lets the commit go on: to succeed, even if its sender is dead by then, or else to fail.
func (r *rig) stopAt(on, when string, succeed bool, cause, meanwhile func()) {
	r.t.Helper()
	gate := h.Must(r.SQL(devstack.MainBackend).Begin(r.ctx))(r.t)
	defer gate.Rollback(r.ctx) //nolint:errcheck // It has been rolled back, unless the test failed.
	h.Must(gate.Exec(r.ctx, "SELECT pg_advisory_xact_lock(7)"))(r.t)
	trap := h.Trap{On: on, When: when, Do: "IF nextval('sprung') = 1 THEN PERFORM pg_advisory_xact_lock(7); END IF"}
	if !succeed {
		trap.Do = "IF nextval('sprung') = 1 THEN PERFORM pg_advisory_xact_lock(7); RAISE 'lost with its process'; END IF"
	}
	r.SetTrap(devstack.MainBackend, trap)

	cause()
	r.AwaitSQL(devstack.MainBackend, "SELECT EXISTS (SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 7 AND NOT granted)")
	meanwhile()
	require.NoError(r.t, gate.Rollback(r.ctx))
}

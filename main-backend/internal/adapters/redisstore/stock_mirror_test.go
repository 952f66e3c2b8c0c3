package redisstore

import (
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/platform/redisconn/redistest"
)

// counter drives a mirror by hand: its own clock, and writes that are sent when the test says so.
type counter struct {
	*StockMirror
	t       *testing.T
	now     time.Time
	day     store.Day
	product uuid.UUID
}

func newCounter(t *testing.T) *counter {
	t.Helper()
	c := &counter{t: t, now: time.Now(), day: fixture.StoreDay().Day, product: uuid.New()}
	c.StockMirror = NewStockMirror(redistest.New(t), slog.New(slog.DiscardHandler))
	c.realTime = func() time.Time { return c.now }
	return c
}

func (c *counter) level(available int, version int64) []stock.Level {
	return []stock.Level{{ProductID: c.product, Quantity: available, Version: version}}
}

func (c *counter) flush() {
	for len(c.writes) > 0 {
		c.send(c.t.Context(), []write{<-c.writes})
	}
}

func (c *counter) refuses(units int) bool {
	return len(c.Short(c.t.Context(), c.day.StoreID, []order.Item{{ProductID: c.product, Quantity: units}}, fixture.Noon)) > 0
}

func TestALateWriteNeverReplacesANewerFigure(t *testing.T) {
	c := newCounter(t)
	assert.False(t, c.refuses(1), "nothing is known yet")

	yesterday := c.day
	yesterday.Date = c.day.Date.AddDays(-1)
	c.Observe(c.day, c.level(2, 10))
	c.Observe(c.day, c.level(0, 9))
	c.Observe(yesterday, c.level(0, 99))
	c.flush()

	assert.False(t, c.refuses(2))
	assert.True(t, c.refuses(3))
}

func TestAFigureAgesFromWhenItWasReadNotFromWhenItArrived(t *testing.T) {
	c := newCounter(t)
	c.Observe(c.day, c.level(0, 1))
	c.now = c.now.Add(2 * time.Second)
	c.flush()
	assert.False(t, c.refuses(1))

	c.Observe(c.day, c.level(0, 1))
	c.flush()
	assert.True(t, c.refuses(1), "reading it again renews it")
}

func TestUnitsThatThisReplicaFreedAreNotRefusedWhileTheWriteIsQueued(t *testing.T) {
	c := newCounter(t)
	c.Observe(c.day, c.level(0, 1))
	c.flush()

	c.Handle(stock.Event{Day: c.day, Moves: []stock.Move{{ProductID: c.product, Held: -1}}, Levels: c.level(1, 2)})
	assert.False(t, c.refuses(1))
	c.flush()
	assert.False(t, c.refuses(1))
	assert.True(t, c.refuses(2))
}

func TestAReadingFromBeforeUnitsWereFreedIsNotShared(t *testing.T) {
	c := newCounter(t)
	c.Observe(c.day, c.level(0, 1))
	c.flush()
	var interrupted atomic.Bool
	later := make(chan bool)
	c.realTime = func() time.Time { // The first call comes between Redis's answer and its use.
		if !interrupted.Swap(true) {
			c.Handle(stock.Event{Day: c.day, Moves: []stock.Move{{ProductID: c.product, Held: -1}}, Levels: c.level(1, 2)})
			c.flush()
			go func() { later <- c.refuses(1) }()
			time.Sleep(50 * time.Millisecond)
		}
		return c.now
	}

	assert.True(t, c.refuses(1))
	assert.False(t, <-later)
}

func TestHandlersNeverWaitForRedis(t *testing.T) {
	c := newCounter(t)
	for range queueLength + 10 {
		c.Forget(c.day.StoreID)
	}
	assert.EqualValues(t, queueLength, c.unsentLifts.Load())
}

// Package redisstore keeps in Redis what main-backend can afford to lose.
package redisstore

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/flight"
	"lastcall/platform/redisconn"
)

const (
	// freshFor keeps every refusal within 2 seconds of the truth, with a margin for the replicas' clocks.
	freshFor = 1500 * time.Millisecond
	// keepRankFor outlasts any write that is still on its way.
	keepRankFor = time.Minute

	queueLength = 4096
	batchLength = 128
)

type write struct {
	queue func(context.Context, redis.Pipeliner)
	// liftsRefusal marks a write after which Redis would refuse less.
	liftsRefusal bool
}

// reading has the fresh figures of some offers, by product.
type reading struct {
	figures map[string]figure
	lifts   int64
}

// StockMirror keeps what is left of each offer. It implements catalogports.StockGate.
// Writes are queued and may be dropped: a figure that is not renewed goes stale and is ignored.
type StockMirror struct {
	client *redisconn.Client
	log    *slog.Logger
	writes chan write
	// realTime ages the figures. Business time may jump, and the age of a figure does not.
	realTime func() time.Time
	// unsentLifts lets this replica read its own writes: units that it has just freed are never refused.
	unsentLifts atomic.Int64
	// lifts counts them all. A reading that began before the last one is not shared.
	lifts atomic.Int64
	// reading lets a crowd that wants the same offers share one call to Redis.
	reading flight.Group[reading]
}

// NewStockMirror returns a mirror that writes nothing until it is run.
func NewStockMirror(client *redisconn.Client, log *slog.Logger) *StockMirror {
	return &StockMirror{client: client, log: log, writes: make(chan write, queueLength), realTime: time.Now}
}

func (m *StockMirror) Short(ctx context.Context, storeID uuid.UUID, items []order.Item, now time.Time) (short []uuid.UUID) {
	lifts := m.lifts.Load()
	if m.unsentLifts.Load() > 0 {
		return nil
	}
	products := convert.Slice(items, func(item order.Item) string { return item.ProductID.String() })
	key := offersKey(storeID)
	// Redis's failure is shared too, as a reading without figures, or the crowd would wait for it twice.
	read, _ := m.reading.Share(ctx, key+strings.Join(products, ""), func(r reading) bool { return r.lifts >= lifts }, func() (reading, error) {
		return reading{figures: m.freshFigures(ctx, key, products), lifts: lifts}, nil
	})
	for i, item := range items {
		if f, known := read.figures[products[i]]; known && now.Before(f.SalesEndAt) && f.Available < item.Quantity {
			short = append(short, item.ProductID)
		}
	}
	return short
}

func (m *StockMirror) freshFigures(ctx context.Context, key string, products []string) map[string]figure {
	var stored *redis.SliceCmd
	if m.client.Pipeline(ctx, func(pipe redis.Pipeliner) { stored = pipe.HMGet(ctx, key, products...) }) != nil {
		return nil
	}
	figures := map[string]figure{}
	for i, value := range stored.Val() {
		var f figure
		if encoded, ok := value.(string); ok && json.Unmarshal([]byte(encoded), &f) == nil && m.realTime().Sub(f.ReadAt) < freshFor {
			figures[products[i]] = f
		}
	}
	return figures
}

func (m *StockMirror) Observe(day store.Day, levels []stock.Level) {
	m.enqueue(write{queue: setFigures(day, levels, m.realTime())})
}

func (m *StockMirror) Forget(storeID uuid.UUID) {
	m.enqueue(write{liftsRefusal: true, queue: func(ctx context.Context, pipe redis.Pipeliner) { pipe.Del(ctx, offersKey(storeID)) }})
}

// Handle copies a committed change of stock.
func (m *StockMirror) Handle(event stock.Event) {
	frees := slices.ContainsFunc(event.Levels, func(level stock.Level) bool { return event.FreedOf(level.ProductID) > 0 })
	m.enqueue(write{queue: setFigures(event.Day, event.Levels, m.realTime()), liftsRefusal: frees})
}

// Run sends the queued writes until ctx ends.
func (m *StockMirror) Run(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case first := <-m.writes:
			batch := []write{first}
			for len(batch) < batchLength && len(m.writes) > 0 {
				batch = append(batch, <-m.writes)
			}
			m.send(ctx, batch)
		}
	}
}

func (m *StockMirror) enqueue(w write) {
	m.countLift(w, 1)
	if w.liftsRefusal {
		m.lifts.Add(1)
	}
	select {
	case m.writes <- w:
	default:
		m.countLift(w, -1)
	}
}

func (m *StockMirror) send(ctx context.Context, batch []write) {
	err := m.client.Pipeline(ctx, func(pipe redis.Pipeliner) {
		for _, w := range batch {
			w.queue(ctx, pipe)
		}
	})
	if err != nil {
		m.log.DebugContext(ctx, "stock figures not copied to Redis", "error", err)
	}
	for _, w := range batch {
		m.countLift(w, -1)
	}
}

func (m *StockMirror) countLift(w write, by int64) {
	if w.liftsRefusal {
		m.unsentLifts.Add(by)
	}
}

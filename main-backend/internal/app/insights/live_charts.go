package insights

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports/insightsports"
)

// revisionsPerRead keeps one read small while a long range is being rebuilt.
const revisionsPerRead = 20

// LiveCharts feeds this replica's streams of candles. One query for all of them finds those whose store has changed.
type LiveCharts struct {
	guard  *catalog.Guard
	charts insightsports.Charts

	mu      sync.Mutex
	watches map[*Watch]struct{}
}

// NewLiveCharts returns charts that nobody watches yet.
func NewLiveCharts(guard *catalog.Guard, charts insightsports.Charts) *LiveCharts {
	return &LiveCharts{guard: guard, charts: charts, watches: map[*Watch]struct{}{}}
}

// Watch is one stream's place among the changes to a store's candles.
type Watch struct {
	// News has the store's revision, when that is past the watch.
	News chan int64

	live    *LiveCharts
	actor   access.Actor
	storeID uuid.UUID
	seen    atomic.Int64
}

// Open starts a watch at the present. The caller closes it.
func (l *LiveCharts) Open(ctx context.Context, actor access.Actor, storeID uuid.UUID) (*Watch, error) {
	if err := l.guard.Check(ctx, actor, access.ViewInsights, storeID); err != nil {
		return nil, err
	}
	revisions, err := l.charts.Revisions(ctx, []uuid.UUID{storeID})
	if err != nil {
		return nil, err
	}
	watch := &Watch{News: make(chan int64, 1), live: l, actor: actor, storeID: storeID}
	watch.seen.Store(revisions[storeID])
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watches[watch] = struct{}{}
	return watch, nil
}

// Poll signals the watches that have news.
func (l *LiveCharts) Poll(ctx context.Context) error {
	l.mu.Lock()
	watches := slices.Collect(maps.Keys(l.watches))
	l.mu.Unlock()
	if len(watches) == 0 {
		return nil
	}
	storeIDs := make([]uuid.UUID, len(watches))
	for i, watch := range watches {
		storeIDs[i] = watch.storeID
	}
	revisions, err := l.charts.Revisions(ctx, storeIDs)
	for _, watch := range watches {
		if revision := revisions[watch.storeID]; revision > watch.seen.Load() {
			select {
			case watch.News <- revision:
			default:
			}
		}
	}
	return err
}

// Next returns some of the minutes that have changed up to the revision. The next poll signals the rest.
// It refuses a watcher who has lost the permission since.
func (w *Watch) Next(ctx context.Context, revision int64) ([]insightsports.StoreMinute, error) {
	after := w.seen.Load()
	if revision <= after {
		return nil, nil
	}
	if err := w.live.guard.Check(ctx, w.actor, access.ViewInsights, w.storeID); err != nil {
		return nil, err
	}
	w.seen.Store(min(revision, after+revisionsPerRead))
	return w.live.charts.ChangedMinutes(ctx, w.storeID, after, w.seen.Load())
}

// Close ends the watch.
func (w *Watch) Close() {
	w.live.mu.Lock()
	defer w.live.mu.Unlock()
	delete(w.live.watches, w)
}

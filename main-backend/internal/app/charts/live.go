package charts

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// revisionsPerRead keeps one read small while a long range is being rebuilt.
const revisionsPerRead = 20

// Live feeds this replica's streams of candles. One query for all of them finds those whose store has changed.
type Live struct {
	stores ports.Stores
	charts ports.Charts

	mu      sync.Mutex
	watches map[*Watch]struct{}
}

// NewLive returns a Live without watches.
func NewLive(stores ports.Stores, charts ports.Charts) *Live {
	return &Live{stores: stores, charts: charts, watches: map[*Watch]struct{}{}}
}

// Watch is one stream's place among the changes to a store's candles.
type Watch struct {
	// News has the store's revision, when that is past the watch.
	News chan int64

	live    *Live
	storeID uuid.UUID
	seen    atomic.Int64
}

// Open starts a watch at the present. The caller closes it.
func (l *Live) Open(ctx context.Context, claim store.Claim) (*Watch, error) {
	if err := l.stores.Verify(ctx, claim); err != nil {
		return nil, err
	}
	revisions, err := l.charts.Revisions(ctx, []uuid.UUID{claim.StoreID})
	if err != nil {
		return nil, err
	}
	watch := &Watch{News: make(chan int64, 1), live: l, storeID: claim.StoreID}
	watch.seen.Store(revisions[claim.StoreID])
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watches[watch] = struct{}{}
	return watch, nil
}

// Poll signals the watches that have news.
func (l *Live) Poll(ctx context.Context) error {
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
func (w *Watch) Next(ctx context.Context, revision int64) ([]ports.StoreMinute, error) {
	after := w.seen.Load()
	if revision <= after {
		return nil, nil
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

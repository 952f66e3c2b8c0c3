// Package flight lets callers that want the same thing at the same time share one piece of work.
package flight

import (
	"context"
	"sync"
	"time"
)

// longestWait leaves a caller time for its own attempt, when the first one hangs.
const longestWait = time.Second

// Group has the work that is under way, by key. Its zero value is ready.
type Group[V any] struct {
	underWay sync.Map
}

type flight[V any] struct {
	landed    chan struct{}
	value     V
	succeeded bool
}

// Share returns the result of work that is under way for the key, if that succeeds soon and is usable. Otherwise it does the work itself.
// Unlike singleflight it never shares an error, or a result that may be too old for this caller.
func (g *Group[V]) Share(ctx context.Context, key string, usable func(V) bool, work func() (V, error)) (V, error) {
	own := &flight[V]{landed: make(chan struct{})}
	if stored, exists := g.underWay.LoadOrStore(key, own); exists {
		if other := stored.(*flight[V]); other.await(ctx) && usable(other.value) {
			return other.value, nil
		}
		return work()
	}
	defer close(own.landed)
	defer g.underWay.Delete(key)
	value, err := work()
	own.value, own.succeeded = value, err == nil
	return value, err
}

func (f *flight[V]) await(ctx context.Context) bool {
	select {
	case <-f.landed:
		return f.succeeded
	case <-time.After(longestWait):
	case <-ctx.Done():
	}
	return false
}

package chaos

import (
	"sync"
	"time"

	"lastcall/deploy/devstack/api"
)

// testimony is all that the clients did and were told.
type testimony struct {
	tales []*tale
	// closedAt is by store, and supplied has the units that were ever put on sale, by product.
	closedAt map[string]time.Time
	supplied map[string]int
	repeats  int
}

// tale is the story of one order, as its customer and its seller know it.
type tale struct {
	placed api.Order
	// charged is what the buyer paid in PortOne's window.
	charged    int64
	cancelled  bool
	partRefund int64

	mu    sync.Mutex
	heard []api.OrderStatus
	// handOvers has the start of each request after which the seller gave out the food.
	handOvers []time.Time
}

func (t *tale) hear(status api.OrderStatus) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if status != "" {
		t.heard = append(t.heard, status)
	}
}

func (t *tale) handOver(askedAt time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.handOvers = append(t.handOvers, askedAt)
}

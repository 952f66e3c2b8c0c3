package chaos

import (
	"sync"
	"time"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/test/e2e/payback"
)

// testimony is all that the clients did and were told.
type testimony struct {
	tales []*tale
	// closings are by store, and supplies by product.
	closings map[string]closing
	supplies map[string][]supply
	repeats  int
}

// closing took effect at some moment between its two.
type closing struct {
	askedAt, confirmedAt time.Time
}

// supply is units that were put on sale, at askedAt or later.
type supply struct {
	askedAt time.Time
	units   int
}

// tale is the story of one order, as its customer and its seller know it.
type tale struct {
	placed api.Order
	// charged is what the buyer paid in PortOne's window.
	charged   int64
	cancelled bool
	// unitRefunded is about one unit of the first line.
	unitRefunded bool
	money        payback.Story
	// The units were surely this buyer's from toldPaidAt until a cancellation or a closing was asked for.
	toldPaidAt, cancelAskedAt time.Time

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

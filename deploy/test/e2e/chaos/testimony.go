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
	// overtaken are the baskets that got no answer, and then a refusal. The first request may still have been carried out after that.
	overtaken [][]api.Line
	// today is the business date on which the trade has ended.
	today string
	// closings are by store, and the next two by product. supplies has what was added to the daily quantities.
	closings map[dated]closing
	supplies map[dated][]supply
	recalled map[dated]bool
	daily    map[string]int
	repeats  int
	// dealings are by store.
	dealings      map[string]dealings
	failedPayouts int
}

// dated is a store or a product on one business day.
type dated struct{ id, date string }

// told is read while nobody acts.
func (m *market) told() testimony {
	all := testimony{
		tales: m.tales, today: m.today(), closings: map[dated]closing{}, supplies: m.supplies, recalled: map[dated]bool{}, daily: map[string]int{},
		repeats: int(m.asker.repeats.Load()), dealings: map[string]dealings{}, failedPayouts: len(m.failedPayouts), overtaken: m.overtaken,
	}
	for _, s := range m.shops {
		all.dealings[s.id] = s.dealings
		all.daily[s.plenty], all.daily[s.doomed], all.daily[s.scarce] = plentyUnits, plentyUnits, scarceUnits
		if s.closedOn != "" {
			all.closings[dated{s.id, s.closedOn}] = s.closing
		}
		if date := s.recalledOn.Load(); date != nil {
			all.recalled[dated{s.doomed, *date}] = true
		}
	}
	for _, t := range m.tales {
		for _, line := range t.placed.Lines {
			if all.recalled[t.on(line.ProductID)] {
				t.money.Recall(lineOf(line))
			}
		}
	}
	return all
}

// dealings are a shop's with the marketplace.
type dealings struct {
	arrangement arrangement
	// billsPaid went from the shop to the marketplace, and paidByHand the other way. Both are by statement.
	billsPaid, paidByHand map[string]int64
	// statementsRead has each as often as the seller has looked at it.
	statementsRead []api.Statement
}

// closing took effect at some moment between its two.
type closing struct {
	askedAt, confirmedAt time.Time
	byWithdrawal         bool
}

// supply is units that were put on sale, at askedAt or later.
type supply struct {
	offer   dated
	askedAt time.Time
	units   int
}

// tale is the story of one order, as its customer and its seller know it.
type tale struct {
	asked  []api.Line
	placed api.Order
	// rate is the shop's commission when the order was placed.
	rate api.Commission
	// charged is what the buyer paid in PortOne's window.
	charged   int64
	cancelled bool
	// acceptAsked is true once the seller has tried to accept it. withdrawn is for a customer whose notices nobody can read.
	acceptAsked, withdrawn bool
	// unitRefunded is about one unit of the first line.
	unitRefunded bool
	money        payback.Story
	// covered is what an operator has refunded at the marketplace's cost, and paidByStore what the shop has paid back by hand.
	covered, paidByStore int64
	mayBeRecalled        bool
	// A complaint that is not answered has been ignored.
	complained, answered, decided bool
	// The units were surely this buyer's from toldPaidAt until a cancellation or a closing was asked for.
	toldPaidAt, cancelAskedAt time.Time

	mu    sync.Mutex
	heard []api.OrderStatus
	// handOvers has the start of each request after which the seller gave out the food.
	handOvers []time.Time
}

// on is a store or a product on the order's business day.
func (t *tale) on(id string) dated { return dated{id, t.placed.BusinessDate} }

// kept is what the buyer paid, less what is due back once the order has the status.
func (t *tale) kept(status api.OrderStatus) int64 {
	if !sold(status) {
		return 0
	}
	return t.charged - t.money.Due(t.charged)
}

// fee is what the marketplace has earned if that much is kept.
func (t *tale) fee(kept int64) int64 {
	total := t.placed.Total
	return min(total, total*int64(t.rate.BasisPoints)/10_000+t.rate.Fixed) * (kept + t.covered) / total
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

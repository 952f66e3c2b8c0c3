package chaos

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const (
	peopleInLine = 4
	// lineNumbers are beyond those of the trade's people.
	lineNumbers = 1 << 20
	linePause   = 100 * time.Millisecond
	// fewestRounds gives a short run several races, since the bot can lose one by chance.
	fewestRounds = 8
)

// line is the last shop, where people wait for a sold-out product, a till counts new units, and a bot tries to get them first.
type line struct {
	*market
	dice      *rand.Rand
	shop      *shop
	till, bot api.Client
	people    []api.Client
	rounds    []round
}

func (m *market) openLine(ctx context.Context) (*line, error) {
	l := &line{market: m, dice: rand.New(rand.NewPCG(m.plan.Seed, lineNumbers)), shop: m.shops[len(m.shops)-1]}
	for i := range 1 + peopleInLine {
		tokens, err := m.sandbox.SignIn(ctx, person(api.Customer, lineNumbers+i))
		if err != nil {
			return nil, err
		}
		l.people = append(l.people, m.sandbox.As(tokens.AccessToken))
	}
	m.customers = append(m.customers, l.people...) // Their notices are checked too.
	key, err := l.shop.seller.CreateAPIKey(ctx, "Till", "counter", l.shop.id)
	l.till, l.bot, l.people = m.sandbox.As(key.Secret), l.people[0], l.people[1:]
	return l, err
}

// run plays rounds for as long as the trade lasts.
func (l *line) run(ctx context.Context, calm <-chan struct{}) error {
	for {
		if err := l.byDay(func() error { return l.play(ctx) }); err != nil {
			return fmt.Errorf("the waiting list: %w", err)
		}
		if err := pause(ctx, time.Second); err != nil || l.finished(calm) && l.playedEnough() {
			return err
		}
	}
}

// playedEnough also holds once units are stuck, since each further round would use up the whole patience again.
func (l *line) playedEnough() bool {
	return len(l.rounds) >= fewestRounds || slices.ContainsFunc(l.rounds, func(r round) bool { return r.stuck > 0 })
}

func (l *line) play(ctx context.Context) error {
	r := round{supplied: 1 + l.dice.IntN(5), turns: make([]api.Order, peopleInLine)}
	for _, step := range []func(context.Context, *round) error{l.awaitOpening, l.queue, l.supply, l.watch, l.clear, l.serve} {
		if err := step(ctx, &r); err != nil {
			return err
		}
	}
	l.rounds = append(l.rounds, r)
	return nil
}

func (l *line) awaitOpening(ctx context.Context, _ *round) error {
	return l.asker.insist(ctx, func(ctx context.Context) error {
		dashboard, err := l.shop.seller.Dashboard(ctx, l.shop.id)
		if err == nil && dashboard.BusinessDate != l.today() {
			return errors.New("the day has not opened")
		}
		return err
	})
}

func (l *line) keyed(client api.Client) api.Client {
	return client.With("Idempotency-Key", fmt.Sprint("round-", len(l.rounds)))
}

// queue has each person join only when the one before has an answer, so their order is known.
func (l *line) queue(ctx context.Context, r *round) error {
	bag := api.Bread(0)
	bag.MaxPerCustomer = new(99)
	err := l.asker.insist(ctx, func(ctx context.Context) error {
		created, err := l.keyed(l.shop.seller).CreateProduct(ctx, l.shop.id, bag)
		r.productID = created.ID
		return err
	})
	for i := 0; i < peopleInLine && err == nil; i++ {
		r.wanted = append(r.wanted, 1+l.dice.IntN(2))
		err = l.asker.insist(ctx, func(ctx context.Context) error {
			_, err := l.people[i].Wait(ctx, r.productID, r.wanted[i])
			return err
		})
	}
	return err
}

func (l *line) supply(ctx context.Context, r *round) (err error) {
	if r.countedAt, err = l.sandbox.Now(ctx); err != nil {
		return err
	}
	if err := pause(ctx, linePause); err != nil {
		return err
	}
	l.noteSupply(supply{offer: dated{r.productID, l.today()}, askedAt: time.Now(), units: r.supplied})
	return l.sendCount(ctx, r)
}

func (l *line) sendCount(ctx context.Context, r *round) error {
	return l.asker.insist(ctx, func(ctx context.Context) error {
		_, err := l.till.SetStock(ctx, l.shop.id, r.countedAt, api.Count{ProductID: r.productID, Available: r.supplied})
		return err
	})
}

// watch lets the bot try until no unit is reserved, and it is refused none that is on sale. The check judges a round in which that never happens.
func (l *line) watch(ctx context.Context, r *round) error {
	for deadline := time.Now().Add(l.plan.Patience); ; {
		if err := l.asker.insist(ctx, func(ctx context.Context) error { return l.tryBot(ctx, r) }); err != nil {
			return err
		}
		if err := pause(ctx, linePause); err != nil || r.stuck == 0 || time.Now().After(deadline) {
			return err
		}
	}
}

// tryBot orders one unit, and notes how many are kept from buyers.
func (l *line) tryBot(ctx context.Context, r *round) (err error) {
	r.botOrder, err = l.keyed(l.bot).PlaceOrder(ctx, l.shop.id, api.Line{ProductID: r.productID, Quantity: 1})
	refusal, refused := conflict(err)
	if err != nil && !refused {
		return err
	}
	today, err := l.shop.seller.Dashboard(ctx, l.shop.id)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(today.Offers, func(offer api.Stock) bool { return offer.ProductID == r.productID })
	if i < 0 {
		return fmt.Errorf("product %s is not on the dashboard", r.productID)
	}
	r.stuck = today.Offers[i].Reserved
	if refusal == "sold_out" { // Redis may refuse a unit for 2 seconds after it is freed, so one refusal proves nothing.
		r.stuck += today.Offers[i].Available
	}
	return nil
}

// clear empties the list before any unit is freed, and notes who had a turn.
func (l *line) clear(ctx context.Context, r *round) error {
	return l.asker.insist(ctx, func(ctx context.Context) error {
		for i, client := range l.people {
			if err := client.StopWaiting(ctx, r.productID); err != nil {
				return err
			}
			newest, err := api.Get[api.Page[api.Order]](ctx, client, client.Main("/orders?limit=1"))
			if err != nil {
				return err
			}
			if len(newest.Items) > 0 && newest.Items[0].Lines[0].ProductID == r.productID {
				r.turns[i] = newest.Items[0]
			}
		}
		return nil
	})
}

// serve has most of those with an order buy like any customer, and the rest cancel. Meanwhile the till sends its count again.
func (l *line) serve(ctx context.Context, r *round) error {
	owners, wanted := append(slices.Clip(l.people), l.bot), append(slices.Clip(r.wanted), 1)
	all, ctx := errgroup.WithContext(ctx)
	for i, order := range append(slices.Clip(r.turns), r.botOrder) {
		if order.ID == "" {
			continue
		}
		j := l.newJourney(int64(lineNumbers+len(l.rounds)*len(owners)+i), l.shop)
		j.customer = owners[i]
		j.begin(&tale{asked: []api.Line{{ProductID: r.productID, Quantity: wanted[i]}}, placed: order})
		all.Go(func() error {
			if j.chance(25) {
				return unlessConflict(j.cancel(ctx))
			}
			return unlessConflict(j.buy(ctx))
		})
	}
	all.Go(func() error { return l.sendCount(ctx, r) })
	return all.Wait()
}

package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const (
	shopsOpen     = 8
	buyersAtOnce  = 32
	customerCount = 128
	// journeysPerClosing is how often a shop closes early and another takes its place.
	journeysPerClosing = 250
	plentyUnits        = 100_000
	scarceUnits        = 5
	// breadPrice is what every product is put on sale for: 9,900 won less 30%.
	breadPrice = 6930
)

// market is the shops and customers of a run, and all that they have been told.
type market struct {
	plan              Plan
	sandbox, operator api.Client
	customers         []api.Client
	shops             []*shop
	// account is the marketplace's own at PortOne.
	account api.Merchant
	// lastNoon is a whole number of days after openedAt.
	openedAt, lastNoon time.Time
	zone               *time.Location
	// daytime is held by a night, and shared by whatever no night may interrupt.
	daytime       sync.RWMutex
	failedPayouts []string
	// leavers each make one purchase, and withdraw.
	leavers chan api.Client
	// onRelease is true while the services are those of an earlier release, which knows only part of the trade.
	onRelease atomic.Bool

	journeys, paid atomic.Int64
	asker          asker

	mu sync.Mutex
	// counters are the shops that buyers go to, and shops[closings+shopsOpen:] those that have yet to open. The last is kept for the waiting lists.
	counters [shopsOpen]*shop
	closings int
	tales    []*tale
	supplies map[dated][]supply
	// overtaken is described in testimony.
	overtaken [][]api.Line
	// unanswered are the complaints that a shop has ignored, and no operator has decided yet.
	unanswered []ignoredComplaint
}

type shop struct {
	dealings
	number   int
	rate     api.Commission
	seller   api.Client
	merchant api.Merchant
	// plenty never runs out, scarce keeps doing so, and doomed may be recalled for one business day.
	id, plenty, scarce, doomed string
	recalledOn                 atomic.Pointer[string]
	// The seller may be away while more withdrawals have begun than have been undone.
	departures, returns atomic.Int64
	// The market's lock guards these.
	closing  closing
	closedOn string
}

// openMarket sets up before the first fault.
func openMarket(ctx context.Context, plan Plan, client api.Client) (*market, error) {
	info, err := client.Info(ctx)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	m := &market{
		plan: plan, sandbox: client, operator: client.As(info.OperatorToken), openedAt: now, lastNoon: now, supplies: map[dated][]supply{},
		leavers:   make(chan api.Client, oneIf(plan.Upkeep)*plan.Orders/ordersPerLeaver),
		customers: make([]api.Client, customerCount), shops: make([]*shop, shopsOpen+3+2*plan.Orders/journeysPerClosing),
	}
	if m.zone, err = time.LoadLocation(api.NoonZone(now)); err != nil {
		return nil, err
	}
	if m.onRelease.Store(plan.Scenario == Upgrade); plan.Scenario != Upgrade {
		if err := m.openMarketplaceAccount(ctx); err != nil {
			return nil, err
		}
	}
	var setup errgroup.Group
	setup.SetLimit(8)
	for i := range m.customers {
		setup.Go(func() error {
			tokens, err := client.SignIn(ctx, person(api.Customer, i))
			m.customers[i] = client.As(tokens.AccessToken)
			return err
		})
	}
	for i := range cap(m.leavers) {
		setup.Go(func() error {
			tokens, err := client.SignIn(ctx, person(api.Customer, customerCount+i))
			m.leavers <- client.As(tokens.AccessToken)
			return err
		})
	}
	for i := range m.shops {
		setup.Go(func() (err error) {
			m.shops[i], err = m.openShop(ctx, i)
			return err
		})
	}
	err = setup.Wait()
	copy(m.counters[:], m.shops)
	return m, err
}

func person(role api.Role, number int) api.Person {
	return api.Person{Role: role, Name: fmt.Sprintf("%s-%d", role, number)}
}

func (m *market) openShop(ctx context.Context, number int) (*shop, error) {
	plenty, scarce := api.Bread(plentyUnits), api.Bread(scarceUnits)
	plenty.MaxPerCustomer, scarce.MaxPerCustomer = new(99), new(99)
	dealt := dealings{arrangement: arrangement(number) % arrangements, billsPaid: map[string]int64{}, paidByHand: map[string]int64{}}
	rate := usualRate
	if m.onRelease.Load() {
		dealt.arrangement, rate = onItsOwn, api.Commission{}
	}
	opened, err := m.openWith(ctx, dealt.arrangement, person(api.Seller, number), plenty, scarce, plenty)
	if err != nil {
		return nil, err
	}
	s := &shop{
		dealings: dealt, number: number, rate: rate, doomed: opened.ProductIDs[2],
		seller: opened.Seller, merchant: opened.Merchant, id: opened.ID, plenty: opened.ProductIDs[0], scarce: opened.ProductIDs[1],
	}
	if number%2 == 1 && !m.onRelease.Load() {
		err = m.agreeOnRate(ctx, s, rand.New(rand.NewPCG(m.plan.Seed, uint64(number))))
	}
	return s, err
}

// finished reports whether the faults are over and enough orders are paid.
func (m *market) finished(calm <-chan struct{}) bool {
	select {
	case <-calm:
		return m.paid.Load() >= int64(m.plan.Orders)
	default:
		return false
	}
}

func (m *market) trade(ctx context.Context, calm <-chan struct{}) error {
	buyers, ctx := errgroup.WithContext(ctx)
	for range buyersAtOnce {
		buyers.Go(func() error {
			for !m.finished(calm) {
				if err := m.takeTurn(ctx, m.journeys.Add(1)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return buyers.Wait()
}

func (m *market) takeTurn(ctx context.Context, number int64) error {
	j := m.newJourney(number, nil)
	counter := j.dice.IntN(shopsOpen)
	m.mu.Lock()
	j.shop = m.counters[counter]
	m.mu.Unlock()
	switch number % journeysPerClosing {
	case 0:
		return m.byDay(func() error { return m.closeShop(ctx, counter, j.shop) })
	case journeysPerClosing / 2:
		return m.byDay(func() error { return m.recall(ctx, j.shop) })
	}
	if number%ordersPerLeaver == 1 {
		select {
		case j.customer = <-m.leavers:
			return unlessConflict(j.leave(ctx))
		default:
		}
	}
	return j.run(ctx)
}

package sagatest

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/catalogports"
)

func newCounting(m *memory, orders *ordering.Updater, shop *books) *catalog.Counting {
	stored := countedStore{stores{books: shop}}
	return &catalog.Counting{
		Updater:   &catalog.Updater{Tx: orders.Tx, Clock: orders.Clock, Guard: &catalog.Guard{Stores: stored}, Stores: stored, Days: orders.Days},
		Inventory: orders.Inventory, Days: orders.Days, Products: products{memory: m}, Counts: noCounts{},
	}
}

// Count is a till that says how many units are left now. It reports whether that was for the order's business day.
func (s *Service) Count(ctx context.Context, available int) (today bool, _ error) {
	items := []stock.Item{{ProductID: s.memory.offer.ProductID, Available: available}}
	counted, err := s.counting.Set(ctx, s.seller(), s.memory.storeDay.StoreID, stock.Message{Items: items})
	return counted.Opened, err
}

// countedStore is a draft, so that no other business day opens.
type countedStore struct{ stores }

func (s countedStore) Lock(context.Context, uuid.UUID) (*store.Store, error) {
	return store.Restore(store.State{ID: s.shop.ID, Status: store.Draft, Details: fixture.StoreDetails()}), nil
}

func (countedStore) Save(context.Context, store.State) error { return nil }

type products struct {
	catalogports.Products
	*memory
}

func (p products) Named(context.Context, uuid.UUID, []uuid.UUID, []string) ([]food.State, error) {
	return []food.State{p.offer.Product}, nil
}

// noCounts keeps none, since no count here is late.
type noCounts struct{}

func (noCounts) Of(context.Context, []uuid.UUID) (map[uuid.UUID]stock.Count, error) {
	return map[uuid.UUID]stock.Count{}, nil
}

func (noCounts) Save(context.Context, []stock.Count) error { return nil }

// WaitElsewhere puts another customer in line for one unit, if the offer has sold out and nobody waits yet.
func (s *Service) WaitElsewhere() bool {
	offer := &s.memory.offer
	joins := offer.Available() == 0 && offer.Waiting == 0
	if joins {
		offer.Demand = stock.Demand{Waiting: 1, Wanted: 1, LeastWanted: 1}
	}
	return joins
}

// ServeElsewhere sells that customer their unit, if one is reserved.
func (s *Service) ServeElsewhere() bool {
	offer := &s.memory.offer
	served := offer.Reserved > 0
	if served {
		offer.Demand, offer.Reserved, offer.Sold = stock.Demand{}, 0, offer.Sold+1
	}
	return served
}

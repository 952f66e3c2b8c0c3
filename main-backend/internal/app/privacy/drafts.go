package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Drafts removes a store that has never traded. Its seller's account stays.
type Drafts struct {
	Tx      ports.Transactor
	Clock   ports.Clock
	Guard   *catalog.Guard
	Eraser  *Eraser
	Stores  catalogports.Stores
	Days    catalogports.Days
	Orders  orderingports.Orders
	Archive orderingports.Archive
	Outbox  privacyports.Outbox
}

// Remove erases an unpublished store that has had no order, with its products, images and payment info.
func (s *Drafts) Remove(ctx context.Context, actor access.Actor, storeID uuid.UUID) error {
	if err := s.Guard.Check(ctx, actor, access.RemoveStore, storeID); err != nil {
		return err
	}
	// An order is in the archive before it leaves PostgreSQL, so this sequence misses none.
	for _, list := range []listOrders{s.Orders.List, s.Archive.List} {
		if err := refuseIfAnyOrder(ctx, list, storeID); err != nil {
			return err
		}
	}
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		shop, err := s.Stores.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		if err := shop.State().CheckRemovable(); err != nil {
			return err
		}
		if _, err := s.Days.LockLatest(ctx, storeID); err != nil { // This waits for an order that is being placed.
			return err
		}
		if err := refuseIfAnyOrder(ctx, s.Orders.List, storeID); err != nil {
			return err
		}
		if erased, err := s.Eraser.eraseStore(ctx, storeID, s.Clock.Now()); err != nil || !erased {
			return err
		}
		return s.Outbox.StoreWithdrawn(ctx, storeID)
	})
}

func refuseIfAnyOrder(ctx context.Context, list listOrders, storeID uuid.UUID) error {
	orders, err := list(ctx, orderingports.OrderFilter{StoreID: storeID}, nil, 1)
	if len(orders) > 0 {
		return store.ErrHasOrders
	}
	return err
}

package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/page"
)

// Stores keeps the stores.
type Stores interface {
	Save(ctx context.Context, state store.State) error
	Get(ctx context.Context, id uuid.UUID) (store.State, error)
	Lock(ctx context.Context, id uuid.UUID) (*store.Store, error)
	// Verify returns store.ErrNotFound unless the claim is true and the seller active.
	Verify(ctx context.Context, claim store.Claim) error
	// GetOwn is Verify and Get.
	GetOwn(ctx context.Context, claim store.Claim) (store.State, error)
	ListOfSeller(ctx context.Context, sellerID uuid.UUID, request page.Request) (page.List[store.State], error)
	IDsOfSeller(ctx context.Context, sellerID uuid.UUID) ([]uuid.UUID, error)
	DueToOpen(ctx context.Context, now time.Time) Backlog[uuid.UUID]
}

// Days keeps the business days. Every change to an order shares its day's lock, and closing takes it alone,
// so no order slips past a closing. For a store that never opened, the latest day is the zero Day.
type Days interface {
	Save(ctx context.Context, day store.Day) error
	Latest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
	Share(ctx context.Context, id store.DayID) (store.StoreDay, error)
	ShareLatest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
	LockLatest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
}

// Products keeps the products. Changes to them are serialised by their store's lock.
type Products interface {
	Save(ctx context.Context, state catalog.State) error
	Get(ctx context.Context, storeID, id uuid.UUID) (*catalog.Product, error)
	ListOfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[catalog.State], error)
}

package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Stores keeps the stores.
type Stores interface {
	// Save fails with store.ErrExternalIDTaken.
	Save(ctx context.Context, state store.State) error
	Get(ctx context.Context, id uuid.UUID) (store.State, error)
	Lock(ctx context.Context, id uuid.UUID) (*store.Store, error)
	// RoleOf returns what an account or an API key is to the store, or store.ErrNotFound if it is nothing. Once the owner has withdrawn, nobody is anything.
	RoleOf(ctx context.Context, actorID, storeID uuid.UUID) (access.Role, error)
	RolesOf(ctx context.Context, actorID uuid.UUID) (access.Grants, error)
	// List returns the oldest first. Like RoleOf, it knows no erased store.
	List(ctx context.Context, filter StoreFilter, request page.Request) (page.List[store.State], error)
	IDsOfSeller(ctx context.Context, sellerID uuid.UUID) ([]uuid.UUID, error)
	Suspended(ctx context.Context, by time.Time) batch.Backlog[uuid.UUID]
	DueToOpen(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID]
}

// StoreFilter selects stores by each field that is not zero.
type StoreFilter struct {
	ID, SellerID uuid.UUID
	// Among leaves out all other stores, unless it is nil.
	Among              []uuid.UUID
	ExternalID         string
	Status             store.Status
	Review             store.ReviewStatus
	RegistrationNumber string
	// Words must all be in the name.
	Words []search.Word
}

// Days keeps the business days. Every change to an order shares its day's lock, and closing takes it alone,
// so no order slips past a closing. For a store that never opened, the latest day is the zero Day.
type Days interface {
	Save(ctx context.Context, day store.Day) error
	Latest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
	LockShared(ctx context.Context, id store.DayID) (store.StoreDay, error)
	LockLatestShared(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
	LockLatest(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error)
	// Lock returns an earlier day, or the zero Day, for a date on which the store did not open.
	Lock(ctx context.Context, id store.DayID) (store.StoreDay, error)
	// WithNewIncidents returns the days whose incidents may not have reached all their orders. NoteFollowedUp says that those of one have.
	WithNewIncidents(ctx context.Context) batch.Backlog[store.Day]
	NoteFollowedUp(ctx context.Context, day store.Day) error
}

// Products keeps the products. Changes to them are serialised by their store's lock.
type Products interface {
	// Save fails with food.ErrSKUTaken.
	Save(ctx context.Context, state food.State) error
	// SaveAll is Save for one or more, in one statement.
	SaveAll(ctx context.Context, states []food.State) error
	// Named returns the store's products that have any of the ids or SKUs. Those on sale come last.
	Named(ctx context.Context, storeID uuid.UUID, ids []uuid.UUID, skus []string) ([]food.State, error)
	Get(ctx context.Context, storeID, id uuid.UUID) (*food.Product, error)
	ListOfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[food.State], error)
}

// StoreErasure keeps which stores are erased.
type StoreErasure interface {
	// NotErased returns the seller's stores that are left.
	NotErased(ctx context.Context, sellerID uuid.UUID) ([]uuid.UUID, error)
	// AnySuspended reports whether one of those is suspended.
	AnySuspended(ctx context.Context, sellerID uuid.UUID) (bool, error)
	// MarkErased reports false if the store was erased already, or is suspended.
	MarkErased(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error)
}

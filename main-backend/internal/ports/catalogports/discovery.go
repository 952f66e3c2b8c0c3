package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/page"
)

// Storefronts shows published stores.
type Storefronts interface {
	Get(ctx context.Context, storeID uuid.UUID, now time.Time) (Storefront, error)
	// Search returns the nearest first, or else the newest.
	Search(ctx context.Context, query search.Query, now time.Time, request page.Request) (page.List[Storefront], error)
	FavouritesOf(ctx context.Context, customerID uuid.UUID, now time.Time, request page.Request) (page.List[Storefront], error)
}

// Storefront is a published store with what it offers at one moment.
type Storefront struct {
	Now    time.Time
	Store  store.State
	Rating rating.Score
	// Day is the latest. Offers is empty unless it is under way, and has no retired products.
	Day    store.Day
	Offers []stock.Offer
	// DistanceM is nil unless the search was by distance.
	DistanceM *int
	// Matching are the products that a search asked for. It is nil if it asked for none in particular.
	Matching []uuid.UUID
}

// TakesOrders reports whether a new order may be placed.
func (s Storefront) TakesOrders() bool { return s.Day.Selling(s.Now) && !s.Store.Secret.Rejected }

// StoreRatings keeps each store's score beside the store, so that a search reads nothing more for it.
type StoreRatings interface {
	// Add takes a difference.
	Add(ctx context.Context, storeID uuid.UUID, change rating.Score) error
}

// Favourites keeps the stores that customers follow. Both methods can be repeated.
type Favourites interface {
	Add(ctx context.Context, customerID, storeID uuid.UUID, now time.Time) error
	Remove(ctx context.Context, customerID, storeID uuid.UUID) error
}

// RecentSearches keeps each customer's latest search texts, newest first and each once.
type RecentSearches interface {
	Add(ctx context.Context, customerID uuid.UUID, text string) error
	List(ctx context.Context, customerID uuid.UUID) ([]string, error)
	Remove(ctx context.Context, customerID uuid.UUID, text string) error
	Clear(ctx context.Context, customerID uuid.UUID) error
}

package supportports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
)

// Ratings keeps the ratings.
type Ratings interface {
	Get(ctx context.Context, orderID uuid.UUID) (rating.Rating, error)
	// Replace returns the order's earlier rating, or a zero one. Another for the same order waits for the transaction.
	Replace(ctx context.Context, next rating.Rating) (rating.Rating, error)
	// Expired returns the orders whose ratings are from before the cut-off.
	Expired(ctx context.Context, cutOff time.Time) batch.Backlog[uuid.UUID]
	// Remove returns the rating, or rating.ErrNotFound if it is gone already.
	Remove(ctx context.Context, orderID uuid.UUID) (rating.Rating, error)
	Trend(ctx context.Context, storeID uuid.UUID) (rating.Trend, error)
}

// StoreQuality is a store's rating, and its sales and their complaints since some moment.
type StoreQuality struct {
	StoreID uuid.UUID
	Name    string
	Status  store.Status
	Rating  rating.Score
	// Complaints counts each order once.
	Orders, Complaints int
}

// Quality finds the stores that need attention, the worst first.
type Quality interface {
	// WorstRated leaves out those whose rating is not shown, or that are not published.
	WorstRated(ctx context.Context, since time.Time, limit int) ([]StoreQuality, error)
	MostComplainedOf(ctx context.Context, since time.Time, limit int) ([]StoreQuality, error)
}

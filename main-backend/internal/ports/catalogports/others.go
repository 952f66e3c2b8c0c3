package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// Subscriber hears what happens in the catalog, in the same transaction. An error undoes the change.
type Subscriber interface {
	// OffersChanged has all of the day's offers. It comes when the day opens, and when a product changes during it.
	OffersChanged(ctx context.Context, day store.Day, offers []stock.Offer, now time.Time) error
	StockMoved(ctx context.Context, event stock.Event) error
	// AllergensAdded comes under the day's lock, so no payment is under way.
	AllergensAdded(ctx context.Context, day store.Day, product food.State, declaredBefore []food.Allergen, now time.Time) error
	SecretRejected(ctx context.Context, shop store.State, now time.Time) error
	CommissionChanged(ctx context.Context, shop store.State, rate commission.Rate, now time.Time) error
}

// ViewCounter counts that someone has looked at the offers. It never fails a request.
type ViewCounter interface {
	CountViews(ctx context.Context, offers []stock.Offer, now time.Time)
}

// OpenOrders knows whether a business day has orders that have not ended.
type OpenOrders interface {
	AnyOpen(ctx context.Context, day store.DayID) (bool, error)
}

// PaymentInfo asks payment-backend whether a store can be paid. It is never called inside a transaction.
type PaymentInfo interface {
	HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error)
}

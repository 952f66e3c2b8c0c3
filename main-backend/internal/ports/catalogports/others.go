package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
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

// Oversight tells a seller what operators have done with their store, in the same transaction.
type Oversight interface {
	// StandingChanged comes after a suspension, its end, and each step of a review.
	StandingChanged(ctx context.Context, before, after store.State, now time.Time) error
	ProductRecalled(ctx context.Context, shop store.State, product food.State, reason string, now time.Time) error
	FoundClosed(ctx context.Context, shop store.State, date calendar.Date, now time.Time) error
}

// TaxRecords keeps the registration number under which a store has traded, so that a past month does not change with it.
type TaxRecords interface {
	KeepRegistration(ctx context.Context, storeID uuid.UUID, number string, until time.Time) error
}

// ViewCounter counts that someone has looked at the offers. It never fails a request.
type ViewCounter interface {
	CountViews(ctx context.Context, offers []stock.Offer, now time.Time)
}

// OpenOrders knows what a business day's orders have taken.
type OpenOrders interface {
	// TakenSince returns, by product, the units that were paid for after its count, or are in a hold that began after it.
	TakenSince(ctx context.Context, day store.Day, counts []stock.Count) (map[uuid.UUID]int, error)
	// ProductsOrdered returns those that are in any order, whatever became of it.
	ProductsOrdered(ctx context.Context, day store.Day) ([]uuid.UUID, error)
	// AnyOpen reports whether any has not ended.
	AnyOpen(ctx context.Context, day store.DayID) (bool, error)
}

// PaymentInfo asks payment-backend how a store is paid. It is never called inside a transaction.
type PaymentInfo interface {
	HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error)
	// SharedAccount says which kind of account the store has in common with any of the others. It is empty for none.
	SharedAccount(ctx context.Context, storeID uuid.UUID, others []uuid.UUID) (store.ReviewCause, error)
}

// Consents knows whether an account has yet to agree to the current terms or privacy notice.
type Consents interface {
	Due(ctx context.Context, accountID uuid.UUID) (bool, error)
}

package catalogports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/commission"
)

// Commissions keeps the rates, and the list of stores whose sellers have yet to be told of a change.
type Commissions interface {
	Usual(ctx context.Context) (commission.Rate, error)
	// LockUsual makes changes of any rate take turns.
	LockUsual(ctx context.Context) (commission.Rate, error)
	// SetUsual adds each store that has no rate of its own to the untold.
	SetUsual(ctx context.Context, rate commission.Rate) error
	// Of does not find a store that is erased.
	Of(ctx context.Context, storeID uuid.UUID) (commission.Terms, error)
	// Override takes nil to give the store the usual rate again.
	Override(ctx context.Context, storeID uuid.UUID, rate *commission.Rate) error

	AddUntold(ctx context.Context, storeID uuid.UUID) error
	Untold(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	// TakeUntold reports whether the store was still on the list.
	TakeUntold(ctx context.Context, storeID uuid.UUID) (bool, error)
}

package orderingports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
)

// Branches sums up stores' latest business days.
type Branches interface {
	// Of returns one for each store, oldest store first.
	Of(ctx context.Context, storeIDs []uuid.UUID) ([]Branch, error)
}

// Branch is one store of a chain. Its StoreDay has the name, the status and what decides whether it takes orders.
type Branch struct {
	store.StoreDay
	Activity
}

// Activity counts the orders that wait for a seller, and a business day's units.
type Activity struct {
	ToAccept, ToHandOver  int
	Available, Held, Sold int
}

// TotalAt adds up the branches whose day is under way.
func TotalAt(now time.Time, branches []Branch) (total Activity) {
	for _, b := range branches {
		if b.UnderWay(now) {
			total = Activity{total.ToAccept + b.ToAccept, total.ToHandOver + b.ToHandOver, total.Available + b.Available, total.Held + b.Held, total.Sold + b.Sold}
		}
	}
	return total
}

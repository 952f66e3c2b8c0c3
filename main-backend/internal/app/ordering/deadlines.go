package ordering

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
)

// Deadlines ends the orders that nobody touches. Updater applies what is due before any decision, so these passes
// only have to bring each order to it. They are separate, so that a large closing delays no hold.
type Deadlines struct {
	Updater *Updater
	Clock   ports.Clock
	Due     orderingports.DueOrders
}

// LapseHolds releases the holds that have run out.
func (s *Deadlines) LapseHolds(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.WithExpiredHold)
}

// EndOverdueOrders cancels what was not accepted by the end of pickup, and marks no-shows at the close.
func (s *Deadlines) EndOverdueOrders(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.PastDeadline)
}

// CancelOrdersOfClosedDays follows up on stores that closed early.
func (s *Deadlines) CancelOrdersOfClosedDays(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.OfClosedDays)
}

func (s *Deadlines) catchUp(ctx context.Context, due func(context.Context, time.Time) batch.Backlog[order.Ref]) error {
	return s.Updater.UpdateAll(ctx, due(ctx, s.Clock.Now()), onlyCatchUp)
}

func onlyCatchUp(context.Context, *order.Order, order.Conditions) error { return nil }

// Package deadlines ends the orders that nobody touches. The desk applies what is due before any decision,
// so these passes only have to bring each order to it. They are separate, so that a large closing delays no hold.
package deadlines

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

// Service holds the passes.
type Service struct {
	Desk  *orderdesk.Desk
	Clock ports.Clock
	Due   ports.DueOrders
}

// LapseHolds releases the holds that have run out.
func (s *Service) LapseHolds(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.WithExpiredHold)
}

// EndOverdueOrders cancels what was not accepted by the end of pickup, and marks no-shows at the close.
func (s *Service) EndOverdueOrders(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.PastDeadline)
}

// CancelOrdersOfClosedDays follows up on stores that closed early.
func (s *Service) CancelOrdersOfClosedDays(ctx context.Context) error {
	return s.catchUp(ctx, s.Due.OfClosedDays)
}

func (s *Service) catchUp(ctx context.Context, due func(context.Context, time.Time) ports.Backlog[order.Ref]) error {
	return s.Desk.ChangeAll(ctx, due(ctx, s.Clock.Now()), func(context.Context, *order.Order, order.Conditions) error { return nil })
}

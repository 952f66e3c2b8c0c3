// Package support is what an operator does with an order.
package support

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
)

// Service holds the use cases.
type Service struct {
	Desk    *orderdesk.Desk
	History *history.Service
}

// Find returns an order by its own id or by its payment's, whichever a customer has read out.
func (s *Service) Find(ctx context.Context, typedID string) (history.Found, error) {
	if id, err := uuid.Parse(text.Normalize(typedID)); err == nil {
		return s.History.Find(ctx, id)
	}
	return s.History.FindByPayment(ctx, order.PaymentIDOf(typedID))
}

// Refund pays back some units of an order that Find returned, or all if units is nil.
func (s *Service) Refund(ctx context.Context, found history.Found, units *order.Basket, note string) (order.State, error) {
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Situation) error {
		return o.RefundUnits(units, order.ByOperator, note, in.Now)
	})
}

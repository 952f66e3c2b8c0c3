// Package support is what an operator does with an order.
package support

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Desk     *orderdesk.Desk
	History  *history.Service
	Eraser   ports.Eraser
	Payments ports.PaymentBackend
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
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.RefundUnits(units, order.ByOperator, note, in.Now)
	})
}

// Refunder has the form of Refund.
type Refunder func(ctx context.Context, found history.Found, units *order.Basket, note string) (order.State, error)

// RefunderFor returns Refund as far as erasures allow it for the order: it keeps no note about an erased customer or store,
// and refuses what could never be sent. It is apart from Refund, which may run in a transaction, because it asks payment-backend.
func (s *Service) RefunderFor(ctx context.Context, found history.Found) (Refunder, error) {
	customerErased, storeErased, err := s.Eraser.Erased(ctx, found.CustomerID, found.Day.StoreID)
	if err != nil || !customerErased && !storeErased {
		return s.Refund, err
	}
	canBeSent := true
	if storeErased && found.Refund.Total < found.Charged {
		if canBeSent, err = s.Payments.HasPaymentInfo(ctx, found.Day.StoreID); err != nil {
			return nil, err
		}
	}
	return func(ctx context.Context, found history.Found, units *order.Basket, _ string) (order.State, error) {
		if !canBeSent {
			return order.State{}, store.ErrErased
		}
		return s.Refund(ctx, found, units, "")
	}, nil
}

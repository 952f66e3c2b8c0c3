// Package history makes one collection of the live orders in PostgreSQL and the ended ones in MongoDB.
//
// An order is copied before it is deleted, and its copy stays when it is brought back. So a reader that asks
// PostgreSQL first and MongoDB second finds every order, whatever moves in between.
package history

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

// Service finds and moves orders.
type Service struct {
	Clock      ports.Clock
	Orders     ports.Orders
	History    ports.History
	Archivable ports.Archivable
	Delay      Delay
}

// Found is an order, wherever it is.
type Found struct {
	order.State
	Archived bool
}

// Find returns an order by its id.
func (s *Service) Find(ctx context.Context, id uuid.UUID) (Found, error) {
	state, err := s.Orders.Get(ctx, id)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	state, err = s.History.Get(ctx, id)
	return Found{State: state, Archived: true}, err
}

// FindByPayment returns an order by its payment's id.
func (s *Service) FindByPayment(ctx context.Context, paymentID string) (Found, error) {
	state, err := s.Orders.GetByPaymentID(ctx, paymentID)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	states, err := s.History.ByPaymentIDs(ctx, []string{paymentID})
	if err != nil || len(states) == 0 {
		return Found{}, cmp.Or(err, error(order.ErrNotFound))
	}
	return Found{State: states[0], Archived: true}, nil
}

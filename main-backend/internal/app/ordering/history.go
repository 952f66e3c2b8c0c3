package ordering

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
)

// History reads the live orders in PostgreSQL and the archived ones in MongoDB as one collection.
//
// An order is copied before it is deleted, and its copy stays when it is unarchived. So a reader that asks
// PostgreSQL first and MongoDB second finds every order, whatever moves in between.
type History struct {
	Orders  orderingports.Orders
	Archive orderingports.Archive
}

// Found is an order, wherever it is.
type Found struct {
	order.State
	Archived bool
}

// Find returns an order by its id.
func (s *History) Find(ctx context.Context, id uuid.UUID) (Found, error) {
	state, err := s.Orders.Get(ctx, id)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	state, err = s.Archive.Get(ctx, id)
	return Found{State: state, Archived: true}, err
}

// FindOwn is Find for a customer, to whom no other's order exists.
func (s *History) FindOwn(ctx context.Context, actor access.Actor, id uuid.UUID) (Found, error) {
	if err := actor.Check(access.Buy); err != nil {
		return Found{}, err
	}
	found, err := s.Find(ctx, id)
	if err == nil && found.CustomerID != actor.AccountID {
		return Found{}, order.ErrNotFound
	}
	return found, err
}

// FindByPayment returns an order by its payment's id.
func (s *History) FindByPayment(ctx context.Context, paymentID string) (Found, error) {
	state, err := s.Orders.GetByPaymentID(ctx, paymentID)
	if !errors.Is(err, order.ErrNotFound) {
		return Found{State: state}, err
	}
	states, err := s.Archive.ByPaymentIDs(ctx, []string{paymentID})
	if err != nil || len(states) == 0 {
		return Found{}, cmp.Or(err, error(order.ErrNotFound))
	}
	return Found{State: states[0], Archived: true}, nil
}

// FindByAnyName returns an order by its id, its number or its payment's id, as a person has typed that.
func (s *History) FindByAnyName(ctx context.Context, typed string) (Found, error) {
	if id, err := uuid.Parse(text.Normalize(typed)); err == nil {
		return s.Find(ctx, id)
	}
	number, notANumber := order.ParseNumber(typed)
	if notANumber != nil {
		return s.FindByPayment(ctx, order.PaymentIDOf(typed))
	}
	ids, err := s.Orders.IDsOfNumber(ctx, number)
	switch {
	case err != nil || len(ids) == 0:
		return Found{}, cmp.Or(err, error(order.ErrNotFound))
	case len(ids) > 1:
		return Found{}, fault.Invalid("id", "is shared by the old orders %s and %s", ids[0], ids[1])
	}
	return s.Find(ctx, ids[0])
}

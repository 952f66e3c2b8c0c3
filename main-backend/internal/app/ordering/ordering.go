// Package ordering is what a customer does with orders.
package ordering

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Desk    *orderdesk.Desk
	History *history.Service
	Clock   ports.Clock
	Orders  ports.Orders
	Offers  ports.Offers
	Gate    ports.StockGate
	Ticks   ports.TickCollector

	Installation ports.Installation
}

// Screen refuses a basket that is known to be sold out, without asking the database.
// It comes before Place, outside any transaction.
func (s *Service) Screen(ctx context.Context, storeID uuid.UUID, basket order.Basket) error {
	return stock.Shortage(s.Gate.Short(ctx, storeID, basket.Items(), s.Clock.Now()))
}

// NoteOutcome counts a refusal as sold out as demand. An order that lost at the last moment counts for all its products.
func (s *Service) NoteOutcome(ctx context.Context, storeID uuid.UUID, basket order.Basket, outcome error) {
	if !errors.Is(outcome, stock.ErrSoldOut) {
		return
	}
	productIDs := basket.ProductIDs()
	if shortage, known := errors.AsType[*stock.ShortageError](outcome); known {
		productIDs = shortage.ProductIDs
	}
	s.Ticks.Collect(ctx, insight.Refusals(storeID, productIDs, s.Clock.Now()))
}

// Place holds all of the basket's units for the customer, or none.
func (s *Service) Place(ctx context.Context, customerID uuid.UUID, login account.LoginID, storeID uuid.UUID, basket order.Basket) (order.State, error) {
	return s.Desk.Create(ctx, storeID, customerID, login, func(ctx context.Context, in order.Conditions) (*order.Order, error) {
		if !in.CustomerActive {
			return nil, account.ErrInactive
		}
		ref := order.Ref{ID: uuid.Must(uuid.NewV7()), Day: in.StoreDay.ID(), CustomerID: customerID}
		others, err := s.Orders.Others(ctx, ref)
		if err != nil {
			return nil, err
		}
		// The offers are not locked yet: storing the order takes the units only if they are still there.
		offers, err := s.Offers.Find(ctx, ref.Day, basket.ProductIDs())
		if err != nil {
			return nil, err
		}
		if in.PaymentMark, err = s.Installation.PaymentMark(ctx); err != nil {
			return nil, err
		}
		o, err := order.Place(ref.ID, customerID, basket, order.Availability{Offers: offers, Others: others}, in)
		if errors.Is(err, stock.ErrSoldOut) {
			s.Gate.Observe(in.StoreDay.Day, stock.Levels(offers))
		}
		return o, err
	})
}

// CheckOut extends the order's hold for a payment, or takes its units again. It never asks the history, where no
// order can be paid: with MongoDB down, unknown ids would fail here and open payment-backend's breaker for everyone.
func (s *Service) CheckOut(ctx context.Context, customerID, orderID uuid.UUID) (order.State, error) {
	state, err := s.Orders.Get(ctx, orderID)
	if err != nil {
		return order.State{}, err
	}
	if state.CustomerID != customerID {
		return order.State{}, order.ErrNotFound
	}
	return s.Desk.Change(ctx, state.Ref, func(ctx context.Context, o *order.Order, in order.Conditions) error {
		if !in.CustomerActive {
			return order.ErrNotFound
		}
		supply, err := s.Desk.Supply(ctx, o)
		if err != nil {
			return err
		}
		return o.CheckOut(supply, in)
	})
}

// Cancel gives the order up, with a refund if it was paid.
func (s *Service) Cancel(ctx context.Context, customerID, orderID uuid.UUID, note string) (order.State, error) {
	found, err := s.Get(ctx, customerID, orderID)
	if err != nil {
		return order.State{}, err
	}
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.CancelByCustomer(note, in.Now)
	})
}

// Get returns one of the customer's orders.
func (s *Service) Get(ctx context.Context, customerID, orderID uuid.UUID) (history.Found, error) {
	found, err := s.History.Find(ctx, orderID)
	if err == nil && found.CustomerID != customerID {
		return history.Found{}, order.ErrNotFound
	}
	return found, err
}

// List returns the customer's orders of the given statuses, or of any.
func (s *Service) List(ctx context.Context, customerID uuid.UUID, statuses []order.Status, request page.Request) (history.Listing, error) {
	return s.History.List(ctx, ports.OrderFilter{CustomerID: customerID, Statuses: statuses}, request)
}

package erasure

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

const ordersAtOnce = 200

type listOrders func(ctx context.Context, filter ports.OrderFilter, before *ports.OrderKey, limit int) ([]order.State, error)

// PassOn takes each erasure to the operators' log and to payment-backend. It calls until it is answered,
// since an event can be discarded.
func (s *Service) PassOn(ctx context.Context) error {
	return sweep.All(ctx, s.Eraser.ToPassOn(ctx),
		func(erased ports.Erasure) uuid.UUID { return erased.ID }, s.passOn)
}

func (s *Service) passOn(ctx context.Context, erased ports.Erasure) error {
	filter := ports.OrderFilter{CustomerID: erased.ID}
	if erased.IsStore {
		filter = ports.OrderFilter{StoreID: erased.ID}
		if err := s.Log.Forget(ctx, []string{erased.ID.String()}); err != nil {
			return err
		}
		if err := s.Payments.WithdrawStore(ctx, erased.ID); err != nil {
			return err
		}
	}
	// An order is in the history before it leaves PostgreSQL, so this sequence misses none.
	for _, list := range []listOrders{s.Orders.List, s.History.List} {
		if err := s.forgetOrders(ctx, list, filter); err != nil {
			return err
		}
	}
	return s.Eraser.PassedOn(ctx, erased.ID)
}

func (s *Service) forgetOrders(ctx context.Context, list listOrders, filter ports.OrderFilter) error {
	var before *ports.OrderKey
	for {
		orders, err := list(ctx, filter, before, ordersAtOnce)
		if err != nil || len(orders) == 0 {
			return err
		}
		var orderIDs, paymentIDs []string
		for _, o := range orders {
			orderIDs, paymentIDs = append(orderIDs, o.ID.String()), append(paymentIDs, o.PaymentID)
			before = &ports.OrderKey{PlacedAt: o.PlacedAt, ID: o.ID}
		}
		if err := s.Log.Forget(ctx, append(orderIDs, paymentIDs...)); err != nil {
			return err
		}
		if err := s.Payments.EraseNotes(ctx, paymentIDs); err != nil {
			return err
		}
	}
}

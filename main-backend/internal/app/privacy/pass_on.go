package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/batch"
)

const ordersAtOnce = 200

type listOrders func(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) ([]order.State, error)

// PassOn takes each erasure to the operators' log and to payment-backend. It calls until it is answered,
// since an event can be discarded.
func (s *Erasure) PassOn(ctx context.Context) error {
	return batch.Run(ctx, s.Pending.All(ctx),
		func(erased privacyports.Erased) uuid.UUID { return erased.ID }, s.passOn)
}

func (s *Erasure) passOn(ctx context.Context, erased privacyports.Erased) error {
	if err := s.Log.Forget(ctx, []string{erased.ID.String()}); err != nil {
		return err
	}
	filter := orderingports.OrderFilter{CustomerID: erased.ID}
	if erased.IsStore {
		filter = orderingports.OrderFilter{StoreID: erased.ID}
		if err := s.Payments.WithdrawStore(ctx, erased.ID); err != nil {
			return err
		}
	}
	// An order is in the archive before it leaves PostgreSQL, so this sequence misses none.
	for _, list := range []listOrders{s.Orders.List, s.Archive.List} {
		if err := s.forgetOrders(ctx, list, filter); err != nil {
			return err
		}
	}
	return s.Pending.Remove(ctx, erased.ID)
}

func (s *Erasure) forgetOrders(ctx context.Context, list listOrders, filter orderingports.OrderFilter) error {
	var before *orderingports.OrderKey
	for {
		orders, err := list(ctx, filter, before, ordersAtOnce)
		if err != nil || len(orders) == 0 {
			return err
		}
		var orderNames, paymentIDs []string
		for _, o := range orders {
			orderNames, paymentIDs = append(orderNames, o.ID.String(), order.NumberOf(o.ID).String()), append(paymentIDs, o.PaymentID)
			before = &orderingports.OrderKey{PlacedAt: o.PlacedAt, ID: o.ID}
		}
		if err := s.Log.Forget(ctx, append(orderNames, paymentIDs...)); err != nil {
			return err
		}
		if err := s.Payments.EraseNotes(ctx, paymentIDs); err != nil {
			return err
		}
	}
}

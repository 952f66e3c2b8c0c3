package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/batch"
)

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
	if err := eachPage(ctx, s.Orders, s.Archive, filter, func(orders []order.State) error { return s.forgetOrders(ctx, orders) }); err != nil {
		return err
	}
	return s.Pending.Remove(ctx, erased.ID)
}

func (s *Erasure) forgetOrders(ctx context.Context, orders []order.State) error {
	var orderNames, paymentIDs []string
	for _, o := range orders {
		orderNames, paymentIDs = append(orderNames, o.ID.String(), order.NumberOf(o.ID).String()), append(paymentIDs, o.PaymentID)
	}
	if err := s.Log.Forget(ctx, append(orderNames, paymentIDs...)); err != nil {
		return err
	}
	return s.Payments.EraseNotes(ctx, paymentIDs)
}

package ordering

import (
	"context"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// Payers says whose money went back by hand on one payment.
type Payers struct {
	Marketplace, Store money.KRW
}

// Payers returns who has paid what was settled.
func (s *Refunds) Payers(ctx context.Context, actor access.Actor, typedID string) (Payers, error) {
	found, err := s.find(ctx, actor, typedID)
	if err != nil {
		return Payers{}, err
	}
	byStore, err := s.Books.PaidByStore(ctx, found.PaymentID)
	return Payers{Marketplace: found.Refund.SettledOutside - byStore, Store: byStore}, err
}

// SetPaidByStore notes how much of what was settled the store has paid itself, in all. The order does not change,
// but its lock keeps it from ending meanwhile, which would leave the new lines out of every statement.
func (s *Refunds) SetPaidByStore(ctx context.Context, actor access.Actor, typedID string, total money.KRW) (Payers, error) {
	found, err := s.find(ctx, actor, typedID)
	if err != nil {
		return Payers{}, err
	}
	state, err := s.Updater.UpdateFound(ctx, found, func(ctx context.Context, o *order.Order, in order.Conditions) error {
		return s.Books.SetPaidByStore(ctx, o.State(), total, actor.Name, in.Now)
	})
	return Payers{Marketplace: state.Refund.SettledOutside - total, Store: total}, err
}

package catalog

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/batch"
)

// Commission is how operators set the marketplace's rates. A change applies at once, to new orders.
type Commission struct {
	Tx         ports.Transactor
	Clock      ports.Clock
	Guard      *Guard
	Stores     catalogports.Stores
	Rates      catalogports.Commissions
	Subscriber catalogports.Subscriber
}

// Usual returns the rate of the stores that have none of their own.
func (s *Commission) Usual(ctx context.Context, actor access.Actor) (commission.Rate, error) {
	if err := actor.Check(access.SetCommission); err != nil {
		return commission.Rate{}, err
	}
	return s.Rates.Usual(ctx)
}

// SetUsual changes that rate.
func (s *Commission) SetUsual(ctx context.Context, actor access.Actor, rate commission.Rate) error {
	if err := actor.Check(access.SetCommission); err != nil {
		return err
	}
	if err := rate.Check(); err != nil {
		return err
	}
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		if before, err := s.Rates.LockUsual(ctx); err != nil || before == rate {
			return err
		}
		return s.Rates.SetUsual(ctx, rate)
	})
}

// Of returns the rate that applies to a store.
func (s *Commission) Of(ctx context.Context, actor access.Actor, storeID uuid.UUID) (commission.Terms, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewCommission, storeID); err != nil {
		return commission.Terms{}, err
	}
	return s.Rates.Of(ctx, storeID)
}

// Override gives a store a rate of its own, or the usual one again for nil.
func (s *Commission) Override(ctx context.Context, actor access.Actor, storeID uuid.UUID, rate *commission.Rate) (terms commission.Terms, err error) {
	if err := actor.Check(access.SetCommission); err != nil {
		return terms, err
	}
	if rate != nil {
		if err := rate.Check(); err != nil {
			return terms, err
		}
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		usual, err := s.Rates.LockUsual(ctx)
		if err != nil {
			return err
		}
		before, err := s.Rates.Of(ctx, storeID)
		if err != nil {
			return err
		}
		if terms = (commission.Terms{Rate: usual}); rate != nil {
			terms = commission.Terms{Rate: *rate, Overridden: true}
		}
		if err := s.Rates.Override(ctx, storeID, rate); err != nil || terms.Rate == before.Rate {
			return err
		}
		return s.Rates.AddUntold(ctx, storeID)
	})
	return terms, err
}

// TellSellers is a job, since a change of the usual rate concerns every store.
func (s *Commission) TellSellers(ctx context.Context) error {
	var last uuid.UUID
	return batch.Drain(ctx, func(limit int) ([]uuid.UUID, error) {
		ids, err := s.Rates.Untold(ctx, last, limit)
		if len(ids) > 0 {
			last = ids[len(ids)-1]
		}
		return ids, err
	}, func(ctx context.Context, storeID uuid.UUID) error {
		return s.Tx.InTx(ctx, func(ctx context.Context) error { return s.tell(ctx, storeID) })
	})
}

func (s *Commission) tell(ctx context.Context, storeID uuid.UUID) error {
	if taken, err := s.Rates.TakeUntold(ctx, storeID); err != nil || !taken {
		return err
	}
	shop, err := s.Stores.Lock(ctx, storeID) // An erasure then comes wholly before the notice, or after it.
	if err != nil {
		return err
	}
	terms, err := s.Rates.Of(ctx, storeID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.Subscriber.CommissionChanged(ctx, shop.State(), terms.Rate, s.Clock.Now())
}

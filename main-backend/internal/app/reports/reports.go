// Package reports shows a seller the store's sales ledger. Orders that have moved to the history are still in it.
package reports

import (
	"context"
	"iter"
	"time"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Stores  ports.Stores
	Reports ports.Reports
}

// Days returns the totals of each business day that had sales.
func (s *Service) Days(ctx context.Context, claim store.Claim, from, to string) ([]ledger.DatedTotals, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return nil, err
	}
	period, err := ledger.ParsePeriod(from, to)
	if err != nil {
		return nil, err
	}
	return s.Reports.Days(ctx, claim.StoreID, period)
}

// Export is a period's entries, to be read later.
type Export struct {
	Period  ledger.Period
	Zone    *time.Location
	Entries func(context.Context) iter.Seq2[ledger.Entry, error]
}

// Export refuses now whatever can be refused, so that a download which has begun has no reason to fail.
func (s *Service) Export(ctx context.Context, claim store.Claim, from, to string) (Export, error) {
	state, err := s.Stores.GetOwn(ctx, claim)
	if err != nil {
		return Export{}, err
	}
	period, err := ledger.ParsePeriod(from, to)
	return Export{
		Period: period, Zone: state.Schedule.Zone.Location(),
		Entries: func(ctx context.Context) iter.Seq2[ledger.Entry, error] {
			return s.Reports.Entries(ctx, claim.StoreID, period)
		},
	}, err
}

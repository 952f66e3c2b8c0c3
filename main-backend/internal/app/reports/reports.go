// Package reports shows a seller the store's sales ledger. Orders that have moved to the history are still in it.
package reports

import (
	"context"
	"iter"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Stores    ports.Stores
	Reports   ports.Reports
	Untallied ports.UntalliedOrders
	History   ports.History
}

// Days returns the totals of each day on which something was recorded.
func (s *Service) Days(ctx context.Context, claim store.Claim, from, to string) ([]ledger.DatedTotals, error) {
	period, err := s.period(ctx, claim, from, to)
	if err != nil {
		return nil, err
	}
	return s.Reports.Days(ctx, claim.StoreID, period)
}

// Settlement returns the days, and what was owed to customers before the first of them.
func (s *Service) Settlement(ctx context.Context, claim store.Claim, from, to string) (days []ledger.DatedTotals, owedBefore int64, err error) {
	period, err := s.period(ctx, claim, from, to)
	if err != nil {
		return nil, 0, err
	}
	if owedBefore, err = s.Reports.OwedBefore(ctx, claim.StoreID, period.From); err != nil {
		return nil, 0, err
	}
	days, err = s.Reports.Days(ctx, claim.StoreID, period)
	return days, owedBefore, err
}

// Export is a period's entries, to be read later.
type Export struct {
	Period  ledger.Period
	Entries func(context.Context) iter.Seq2[ledger.Entry, error]
}

// Export refuses now whatever can be refused, so that a download which has begun has no reason to fail.
func (s *Service) Export(ctx context.Context, claim store.Claim, from, to string) (Export, error) {
	period, err := s.period(ctx, claim, from, to)
	return Export{
		Period: period,
		Entries: func(ctx context.Context) iter.Seq2[ledger.Entry, error] {
			return s.Reports.Entries(ctx, claim.StoreID, period)
		},
	}, err
}

func (s *Service) period(ctx context.Context, claim store.Claim, from, to string) (ledger.Period, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return ledger.Period{}, err
	}
	return ledger.ParsePeriod(from, to)
}

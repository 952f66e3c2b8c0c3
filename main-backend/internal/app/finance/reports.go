package finance

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/page"
)

// Reports shows a seller the store's sales ledger. Archived orders are still in it.
type Reports struct {
	Guard  *catalog.Guard
	Ledger financeports.Reports
}

// Days returns the totals of each day on which something was recorded.
func (s *Reports) Days(ctx context.Context, actor access.Actor, storeID uuid.UUID, from, to string) ([]ledger.DatedTotals, error) {
	period, err := s.period(ctx, actor, storeID, from, to)
	if err != nil {
		return nil, err
	}
	return s.Ledger.Days(ctx, storeID, period)
}

// Settlement returns the days, and what was owed to customers before the first of them.
func (s *Reports) Settlement(ctx context.Context, actor access.Actor, storeID uuid.UUID, from, to string) (days []ledger.DatedTotals, owedBefore money.KRW, err error) {
	period, err := s.period(ctx, actor, storeID, from, to)
	if err != nil {
		return nil, 0, err
	}
	if owedBefore, err = s.Ledger.OwedBefore(ctx, storeID, period.From); err != nil {
		return nil, 0, err
	}
	days, err = s.Ledger.Days(ctx, storeID, period)
	return days, owedBefore, err
}

// Chain returns the totals of each store whose reports the actor may read.
func (s *Reports) Chain(ctx context.Context, actor access.Actor, from, to string, request page.Request) (none catalog.ChainPage[ledger.StoreTotals], _ error) {
	stores, err := s.Guard.StoresWith(ctx, actor, access.ViewReports)
	if err != nil {
		return none, err
	}
	period, err := ledger.ParsePeriod(from, to, ledger.MaxChainDays)
	if err != nil {
		return none, err
	}
	return catalog.PageOfChain(stores, request, func(ids []uuid.UUID) ([]ledger.StoreTotals, error) { return s.Ledger.Stores(ctx, ids, period) })
}

// Export is a period's entries, to be read later.
type Export struct {
	Period  ledger.Period
	Entries func(context.Context) iter.Seq2[ledger.Entry, error]
}

// Export refuses now whatever can be refused, so that a download which has begun has no reason to fail.
func (s *Reports) Export(ctx context.Context, actor access.Actor, storeID uuid.UUID, from, to string) (Export, error) {
	period, err := s.period(ctx, actor, storeID, from, to)
	return Export{
		Period: period,
		Entries: func(ctx context.Context) iter.Seq2[ledger.Entry, error] {
			return s.Ledger.Entries(ctx, storeID, period)
		},
	}, err
}

func (s *Reports) period(ctx context.Context, actor access.Actor, storeID uuid.UUID, from, to string) (ledger.Period, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewReports, storeID); err != nil {
		return ledger.Period{}, err
	}
	return ledger.ParsePeriod(from, to, ledger.MaxStoreDays)
}

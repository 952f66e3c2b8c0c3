package financehttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) chainRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "getChainSettlement", Pattern: "GET /seller/settlement",
		Summary: "Get sales and refunds for each of your stores"}, r.getChainSettlement)
}

type chainPeriodInput struct {
	From string `query:"from" required:"true" example:"2026-03-01" doc:"The first business day"`
	To   string `query:"to" required:"true" example:"2026-03-31" doc:"The last one, within 92 days"`
	page.Request
}

// ChainSettlement has the oldest store first.
type ChainSettlement struct {
	page.List[BranchSettlement]
	Total *PeriodTotals `json:"total,omitempty" doc:"Of all the stores. Only the first page has it"`
}

// PeriodTotals sum up a period.
type PeriodTotals struct {
	Totals
	Payback
}

// BranchSettlement is one store's period.
type BranchSettlement struct {
	StoreID   uuid.UUID `json:"store_id" format:"uuid"`
	StoreName string    `json:"store_name"`
	PeriodTotals
}

func presentPeriod(t ledger.Totals) PeriodTotals {
	return PeriodTotals{Totals: presentTotals(t), Payback: Payback{t.Owed, t.SettledOutside}}
}

func (r *Routes) getChainSettlement(ctx context.Context, in *chainPeriodInput) (ChainSettlement, error) {
	chain, err := r.Reports.Chain(ctx, httpapi.Actor(ctx), in.From, in.To, in.Request)
	shown := ChainSettlement{List: page.Map(chain.List, func(s ledger.StoreTotals) BranchSettlement {
		return BranchSettlement{StoreID: s.StoreID, StoreName: s.StoreName, PeriodTotals: presentPeriod(s.Totals)}
	})}
	if chain.All != nil {
		shown.Total = new(presentPeriod(ledger.SumOfStores(chain.All)))
	}
	return shown, err
}

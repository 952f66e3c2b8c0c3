package financehttp

import (
	"context"
	"fmt"
	"io"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/spreadsheet"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) reportRoutes(g web.Group) {
	const store = "GET /seller/stores/{store_id}"
	web.JSON(g, web.Route{ID: "getSettlement", Pattern: store + "/settlement", Summary: "Get sales and refunds by business day"}, r.getSettlement)
	web.Streamed(g, web.Route{ID: "exportSettlement", Pattern: store + "/settlement.csv",
		Summary: "Download every line sold or refunded"}, "text/csv", r.exportSettlement)
	web.JSON(g, web.Route{ID: "getWeeklyRevenue", Pattern: store + "/weekly-revenue", Summary: "Get revenue and meals saved by week"}, r.getWeeklyRevenue)
	web.Streamed(g, web.Route{ID: "exportWeeklyRevenue", Pattern: store + "/weekly-revenue.csv",
		Summary: "Download revenue and meals saved by week"}, "text/csv", r.exportWeeklyRevenue)
}

type periodInput struct {
	httpapi.StorePath
	From string `query:"from" required:"true" example:"2026-03-01" doc:"The first business day"`
	To   string `query:"to" required:"true" example:"2026-03-31" doc:"The last one, within 366 days"`
}

// Totals sum up a part of the sales ledger.
type Totals struct {
	Gross      money.KRW `json:"gross"`
	Refunded   money.KRW `json:"refunded" doc:"Counted when it is decided, on that day"`
	Net        money.KRW `json:"net"`
	Covered    money.KRW `json:"covered" doc:"The part of refunded that the marketplace bears. The store gets it on top of net"`
	Orders     int       `json:"orders" doc:"Those that were sold"`
	MealsSaved int       `json:"meals_saved" doc:"Units that were collected, less collected ones that were refunded"`
}

func presentTotals(t ledger.Totals) Totals {
	return Totals{Gross: t.Gross, Refunded: t.Refunded, Net: t.Net(), Covered: t.Covered, Orders: t.Orders, MealsSaved: t.MealsSaved}
}

// Payback is how far the refunds have come.
type Payback struct {
	Owed           money.KRW `json:"owed" doc:"Refunds, earlier ones too, that customers did not have yet at the end of the day or period"`
	SettledOutside money.KRW `json:"settled_outside" doc:"Paid back by another way than PortOne, on the day on which that was noted"`
}

// Settlement is a period by business day. Days on which nothing was recorded are left out.
type Settlement struct {
	Totals
	Payback
	Days []SettlementDay `json:"days"`
}

// SettlementDay is one business day.
type SettlementDay struct {
	BusinessDate calendar.Date `json:"business_date" format:"date"`
	Totals
	Payback
}

func (r *Routes) getSettlement(ctx context.Context, in *periodInput) (Settlement, error) {
	days, owed, err := r.Reports.Settlement(ctx, httpapi.Actor(ctx), in.StoreID, in.From, in.To)
	shown := make([]SettlementDay, len(days))
	for i, day := range days {
		owed += day.Owed
		shown[i] = SettlementDay{BusinessDate: day.Date, Totals: presentTotals(day.Totals), Payback: Payback{owed, day.SettledOutside}}
	}
	sum := ledger.Sum(days)
	return Settlement{Totals: presentTotals(sum), Payback: Payback{owed, sum.SettledOutside}, Days: shown}, err
}

// WeeklyRevenue is a period by week. The first and last weeks hold only their days within the period.
type WeeklyRevenue struct {
	Totals
	Weeks []RevenueWeek `json:"weeks"`
}

// RevenueWeek runs from Monday to Sunday.
type RevenueWeek struct {
	WeekStart calendar.Date `json:"week_start" format:"date"`
	Totals
}

func (r *Routes) getWeeklyRevenue(ctx context.Context, in *periodInput) (WeeklyRevenue, error) {
	days, err := r.Reports.Days(ctx, httpapi.Actor(ctx), in.StoreID, in.From, in.To)
	return WeeklyRevenue{Totals: presentTotals(ledger.Sum(days)), Weeks: convert.Slice(ledger.ByWeek(days), func(week ledger.DatedTotals) RevenueWeek {
		return RevenueWeek{WeekStart: week.Date, Totals: presentTotals(week.Totals)}
	})}, err
}

func (r *Routes) exportSettlement(ctx context.Context, in *periodInput) (web.Stream, error) {
	export, err := r.Reports.Export(ctx, httpapi.Actor(ctx), in.StoreID, in.From, in.To)
	return web.Stream{
		Filename: fmt.Sprintf("settlement-%s-%s.csv", export.Period.From, export.Period.To),
		Write: func(ctx context.Context, w io.Writer) error {
			return spreadsheet.Entries(w, export.Entries(ctx))
		},
	}, err
}

func (r *Routes) exportWeeklyRevenue(ctx context.Context, in *periodInput) (web.Stream, error) {
	days, err := r.Reports.Days(ctx, httpapi.Actor(ctx), in.StoreID, in.From, in.To)
	return web.Stream{
		Filename: "weekly-revenue.csv",
		Write:    func(_ context.Context, w io.Writer) error { return spreadsheet.Weeks(w, ledger.ByWeek(days)) },
	}, err
}

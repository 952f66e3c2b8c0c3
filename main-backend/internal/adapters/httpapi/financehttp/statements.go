package financehttp

import (
	"context"
	"io"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/spreadsheet"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// statementRoutes are the same for sellers and operators, but for their prefix and a word of their names.
func (r *Routes) statementRoutes(g web.Group, prefix, whose string) {
	store := "GET " + prefix + "/stores/{store_id}"
	web.JSON(g, web.Route{ID: "get" + whose + "Earnings", Pattern: store + "/earnings", Summary: "Get what the marketplace owes a store now"}, r.getEarnings)
	web.JSON(g, web.Route{ID: "list" + whose + "Statements", Pattern: store + "/statements", Summary: "List a store's weekly statements, newest first"}, r.listStatements)
	web.Streamed(g, web.Route{ID: "export" + whose + "Statement", Pattern: store + "/statements/{statement_id}/lines.csv",
		Summary: "Download a statement's lines"}, "text/csv", r.exportStatement)
}

// Earnings is what the marketplace owes a store. A negative amount is owed by the store.
type Earnings struct {
	Balance   money.KRW `json:"balance" doc:"The sum of the other three"`
	Upcoming  money.KRW `json:"upcoming" doc:"Has not entered a statement yet"`
	Carried   money.KRW `json:"carried" doc:"Goes into the next statement. If negative, it is the store's bill"`
	InPayouts money.KRW `json:"in_payouts" doc:"Is in payouts that have not been paid yet"`
}

func (r *Routes) getEarnings(ctx context.Context, in *httpapi.StorePath) (Earnings, error) {
	b, err := r.Statements.Balance(ctx, httpapi.Actor(ctx), in.StoreID)
	return Earnings{Balance: b.Total(), Upcoming: b.Unstated, Carried: b.Carried, InPayouts: b.Unsent + b.Unpaid}, err
}

// Statement is a store's week, from Monday to Sunday in Korea. Its amounts never change.
type Statement struct {
	ID             string           `json:"id"`
	From           calendar.Date    `json:"from" format:"date"`
	To             calendar.Date    `json:"to" format:"date"`
	Sales          money.KRW        `json:"sales" doc:"Of the orders that had ended three days before some moment in the week, on either account"`
	Refunds        money.KRW        `json:"refunds"`
	OwnSales       money.KRW        `json:"own_sales" doc:"The part of sales that went to the store's own account"`
	OwnRefunds     money.KRW        `json:"own_refunds" doc:"The part of refunds that was on the store's own account"`
	Fee            money.KRW        `json:"fee" doc:"With its VAT, and less what refunds have given back"`
	FeeVAT         money.KRW        `json:"fee_vat"`
	SettledOutside money.KRW        `json:"settled_outside" doc:"What the marketplace has paid customers by hand for payments on the store's own account, less what the store has paid them for payments on the marketplace's"`
	Covered        money.KRW        `json:"covered" doc:"The part of refunds that the marketplace bears"`
	CarriedIn      money.KRW        `json:"carried_in" doc:"The bill that was still open, as a negative amount"`
	Payable        money.KRW        `json:"payable" doc:"(sales - own_sales) - (refunds - own_refunds) + covered - fee - settled_outside + carried_in. If negative, it is a bill"`
	Status         statement.Status `json:"status" enum:"pending,held,sent,paid,failed,due,carried,settled"`
	Payout         *Payout          `json:"payout,omitempty" doc:"Left out if there is nothing to pay"`
}

type storeListInput struct {
	httpapi.StorePath
	page.Request
}

func (r *Routes) listStatements(ctx context.Context, in *storeListInput) (page.List[Statement], error) {
	list, err := r.Statements.List(ctx, httpapi.Actor(ctx), in.StoreID, in.Request)
	return page.Map(list, presentStatement), err
}

func presentStatement(o statement.Outcome) Statement {
	shown := Statement{
		ID: o.ID(), From: o.Week.Monday(), To: o.Week.Sunday(), Sales: o.Sales, Refunds: o.Refunds, OwnSales: o.OwnSales, OwnRefunds: o.OwnRefunds,
		Fee: o.Fee, FeeVAT: o.FeeVAT, SettledOutside: o.Settled, Covered: o.Covered, CarriedIn: o.CarriedIn, Payable: o.Payable, Status: o.Status(),
	}
	if o.Payout.Status != "" {
		shown.Payout = new(presentPayout(o.Payout))
	}
	return shown
}

type exportStatementInput struct {
	httpapi.StorePath
	ID string `path:"statement_id" maxLength:"64"`
}

func (r *Routes) exportStatement(ctx context.Context, in *exportStatementInput) (web.Stream, error) {
	issued, lines, err := r.Statements.Lines(ctx, httpapi.Actor(ctx), in.StoreID, in.ID)
	return web.Stream{
		Filename: "statement-" + string(issued.Week) + ".csv",
		Write:    func(_ context.Context, w io.Writer) error { return spreadsheet.Statement(w, issued, lines) },
	}, err
}

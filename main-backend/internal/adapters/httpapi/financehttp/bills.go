package financehttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) billRoutes(g web.Group) {
	const payments = "POST /stores/{store_id}/payments"
	web.JSON(g, web.Route{ID: "listBills", Pattern: "GET /bills", Summary: "List the stores that owe the marketplace"}, r.listBills)
	web.JSON(g, web.Route{ID: "recordStorePayment", Pattern: payments, Summary: "Record that a store has paid some or all of its bill"}, r.recordPayment)
	web.JSON(g, web.Route{ID: "reverseStorePayment", Pattern: payments + "/{id}/reverse", Summary: "Take back such a payment that was recorded wrongly"}, r.reversePayment)
}

// Bill is what a store owes by its statements.
type Bill struct {
	StoreID   uuid.UUID `json:"store_id" format:"uuid"`
	StoreName string    `json:"store_name"`
	Amount    money.KRW `json:"amount"`
}

func (r *Routes) listBills(ctx context.Context, in *page.Request) (page.List[Bill], error) {
	list, err := r.Bills.List(ctx, httpapi.Actor(ctx), *in)
	return page.Map(list, func(named financeports.Named[statement.AccountState]) Bill {
		return Bill{StoreID: named.Item.StoreID, StoreName: named.StoreName, Amount: -named.Item.Carried}
	}), err
}

// AmountPaid is money that has moved by hand.
type AmountPaid struct {
	Amount money.KRW `json:"amount" minimum:"1"`
}

// StorePayment is one that a store has made to the marketplace.
type StorePayment struct {
	ID     string    `json:"id" format:"uuid" doc:"The reference of its entries in the journal"`
	Amount money.KRW `json:"amount" doc:"Negative if it has been taken back"`
	Bill   money.KRW `json:"bill" doc:"What the store owes after it"`
}

// Fill implements app.Reply.
func (p *StorePayment) Fill(b finance.Booking) {
	*p = StorePayment{ID: b.Reference, Amount: b.Amount, Bill: -b.Account.Carried}
}

type recordPaymentInput struct {
	httpapi.StorePath
	httpapi.Idempotent
	Body AmountPaid
}

func (r *Routes) recordPayment(ctx context.Context, in *recordPaymentInput) (reply StorePayment, _ error) {
	err := r.Bills.RecordPayment(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.Amount, app.Request[finance.Booking]{Key: in.Key, Body: in.Body, Reply: &reply})
	return reply, err
}

type reversePaymentInput struct {
	httpapi.StorePath
	ID uuid.UUID `path:"id" format:"uuid"`
	httpapi.Idempotent
	Body AmountPaid
}

func (r *Routes) reversePayment(ctx context.Context, in *reversePaymentInput) (reply StorePayment, _ error) {
	err := r.Bills.ReversePayment(ctx, httpapi.Actor(ctx), in.StoreID, in.ID, in.Body.Amount, app.Request[finance.Booking]{Key: in.Key, Body: in.Body, Reply: &reply})
	return reply, err
}

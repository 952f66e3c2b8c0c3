package httpapi

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/books"
	"lastcall/payment-backend/internal/domain/payment"
)

// booksTimeout allows for a page of payments at a slow PortOne.
const booksTimeout = 2 * time.Minute

type booksInput struct {
	After string `query:"after"`
	Limit int    `query:"limit" default:"100" minimum:"1" maximum:"1000"`
}

type booksPage struct {
	Items []book `json:"items"`
	More  bool   `json:"more"`
}

type book struct {
	PaymentID          string               `json:"payment_id"`
	OrderID            uuid.UUID            `json:"order_id"`
	StoreID            uuid.UUID            `json:"store_id"`
	Charged            int64                `json:"charged"`
	Acknowledged       bool                 `json:"acknowledged"`
	RefundTotal        int64                `json:"refund_total"`
	Refunded           int64                `json:"refunded"`
	CoverableInConsole int64                `json:"coverable_in_console"`
	SettledOutside     int64                `json:"settled_outside"`
	RefundStatus       payment.RefundStatus `json:"refund_status"`
	ChangedSecondsAgo  int64                `json:"changed_seconds_ago"`
	Unconfirmed        bool                 `json:"unconfirmed"`
	Erased             bool                 `json:"erased"`
	Gateway            *gatewayBook         `json:"gateway"`
}

type gatewayBook struct {
	Charged           int64 `json:"charged"`
	Refunded          int64 `json:"refunded"`
	RefundedInConsole int64 `json:"refunded_in_console"`
	ChangedSecondsAgo int64 `json:"changed_seconds_ago"`
}

func (a *API) listBooks(ctx context.Context, in *booksInput) (booksPage, error) {
	entries, more, err := a.Books.After(ctx, in.After, in.Limit)
	answer := booksPage{Items: make([]book, len(entries)), More: more}
	for i, entry := range entries {
		answer.Items[i] = bookOf(entry, time.Now())
	}
	return answer, err
}

func bookOf(entry books.Entry, now time.Time) book {
	r := entry.Record
	b := book{
		PaymentID: r.ID, OrderID: r.OrderID, StoreID: r.Merchant.StoreID, Charged: r.Charge.Amount, Acknowledged: r.Charge.OrderStatus != "",
		RefundTotal: r.Refund.Total, Refunded: r.Refund.Refunded, SettledOutside: r.Refund.SettledOutside, RefundStatus: r.RefundStatus(),
		ChangedSecondsAgo: int64(r.Age.Seconds()), CoverableInConsole: r.Refund.Recovery.CoverableInConsole(),
		Unconfirmed: r.Unconfirmed(), Erased: entry.Erased,
	}
	if seen := entry.Gateway; seen != nil {
		b.Gateway = &gatewayBook{Charged: seen.Charged, Refunded: seen.Refunded, RefundedInConsole: seen.RefundedInConsole()}
		if seen.Status == payment.GatewayCharged {
			b.Gateway.ChangedSecondsAgo = max(0, int64(now.Sub(seen.ChangedAt).Seconds()))
		}
	}
	return b
}

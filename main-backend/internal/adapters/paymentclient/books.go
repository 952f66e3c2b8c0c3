package paymentclient

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/convert"
)

// booksDeadline allows for payment-backend asking PortOne about each payment of a page.
const booksDeadline = 2 * time.Minute

type bookStores struct {
	StoreIDs []uuid.UUID `json:"store_ids"`
}

func (c *Client) Stores(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	var response bookStores
	err := c.audits.Get(ctx, fmt.Sprintf("/books/stores?after=%s&limit=%d", after, limit), &response)
	return response.StoreIDs, err
}

type changedBooks struct {
	WithMoney    []string `json:"with_money"`
	WithoutMoney []string `json:"without_money"`
}

func (c *Client) Changed(ctx context.Context, storeID uuid.UUID, period audit.Period) (withMoney, withoutMoney []string, err error) {
	var response changedBooks
	err = c.audits.Get(ctx, booksPath(storeID, "changed", queryOf(period)), &response)
	return response.WithMoney, response.WithoutMoney, err
}

func (c *Client) Listed(ctx context.Context, storeID uuid.UUID, period audit.Period, mark order.PaymentMark, cursor string) (financeports.BookPage, error) {
	query := queryOf(period)
	query.Set("mark", string(mark))
	query.Set("cursor", cursor)
	return c.books(ctx, booksPath(storeID, "listed", query))
}

func (c *Client) Named(ctx context.Context, storeID uuid.UUID, paymentIDs []string) (financeports.BookPage, error) {
	return c.books(ctx, booksPath(storeID, "named", url.Values{"payment_ids": {strings.Join(paymentIDs, ",")}}))
}

func booksPath(storeID uuid.UUID, which string, query url.Values) string {
	return "/books/stores/" + storeID.String() + "/" + which + "?" + query.Encode()
}

func queryOf(period audit.Period) url.Values {
	query := url.Values{}
	for name, bound := range map[string]time.Time{"from": period.From, "to": period.To} {
		if !bound.IsZero() {
			query.Set(name, bound.UTC().Format(time.RFC3339Nano))
		}
	}
	return query
}

type booksResponse struct {
	Items      []book         `json:"items"`
	Obstacle   audit.Obstacle `json:"obstacle"`
	NextCursor string         `json:"next_cursor"`
}

type book struct {
	PaymentID          string             `json:"payment_id"`
	StoreID            uuid.UUID          `json:"store_id"`
	Charged            money.KRW          `json:"charged"`
	Acknowledged       bool               `json:"acknowledged"`
	RefundTotal        money.KRW          `json:"refund_total"`
	Refunded           money.KRW          `json:"refunded"`
	CoverableInConsole money.KRW          `json:"coverable_in_console"`
	SettledOutside     money.KRW          `json:"settled_outside"`
	RefundStatus       order.RefundStatus `json:"refund_status"`
	ChangedSecondsAgo  int64              `json:"changed_seconds_ago"`
	Unconfirmed        bool               `json:"unconfirmed"`
	Erased             bool               `json:"erased"`
	Kept               bool               `json:"kept"`
	Gateway            *gatewayBook       `json:"gateway"`
}

type gatewayBook struct {
	Charged           money.KRW `json:"charged"`
	Refunded          money.KRW `json:"refunded"`
	RefundedInConsole money.KRW `json:"refunded_in_console"`
	ChangedSecondsAgo int64     `json:"changed_seconds_ago"`
	PaidAt            time.Time `json:"paid_at,omitzero"`
	Paybacks          []payback `json:"paybacks,omitempty"`
}

type payback struct {
	At     time.Time `json:"at"`
	Amount money.KRW `json:"amount"`
}

func (c *Client) books(ctx context.Context, path string) (financeports.BookPage, error) {
	var response booksResponse
	if err := c.audits.Get(ctx, path, &response); err != nil {
		return financeports.BookPage{}, err
	}
	books := make([]audit.Book, len(response.Items))
	for i, b := range response.Items {
		books[i] = audit.Book{
			PaymentID: b.PaymentID, StoreID: b.StoreID, Charged: b.Charged, Acknowledged: b.Acknowledged,
			RefundTotal: b.RefundTotal, Refunded: b.Refunded, SettledOutside: b.SettledOutside, RefundStatus: b.RefundStatus,
			CoverableInConsole: b.CoverableInConsole, Unconfirmed: b.Unconfirmed, Erased: b.Erased, Kept: b.Kept,
			Age: time.Duration(b.ChangedSecondsAgo) * time.Second,
		}
		if g := b.Gateway; g != nil {
			books[i].Gateway = &audit.Gateway{
				Charged: g.Charged, Refunded: g.Refunded, RefundedInConsole: g.RefundedInConsole, Age: time.Duration(g.ChangedSecondsAgo) * time.Second,
				PaidAt: g.PaidAt, Paybacks: convert.Slice(g.Paybacks, func(p payback) audit.Payback { return audit.Payback(p) }),
			}
		}
	}
	return financeports.BookPage{Books: books, Obstacle: response.Obstacle, NextCursor: response.NextCursor}, nil
}

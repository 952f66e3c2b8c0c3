package paymentclient

import (
	"context"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/order"
)

const (
	booksPerPage = "100"
	// booksDeadline allows for payment-backend asking PortOne about each payment of a page.
	booksDeadline = 2 * time.Minute
)

type booksResponse struct {
	Items []book `json:"items"`
	More  bool   `json:"more"`
}

type book struct {
	PaymentID          string             `json:"payment_id"`
	OrderID            uuid.UUID          `json:"order_id"`
	StoreID            uuid.UUID          `json:"store_id"`
	Charged            int64              `json:"charged"`
	Acknowledged       bool               `json:"acknowledged"`
	RefundTotal        int64              `json:"refund_total"`
	Refunded           int64              `json:"refunded"`
	CoverableInConsole int64              `json:"coverable_in_console"`
	SettledOutside     int64              `json:"settled_outside"`
	RefundStatus       order.RefundStatus `json:"refund_status"`
	ChangedSecondsAgo  int64              `json:"changed_seconds_ago"`
	Unconfirmed        bool               `json:"unconfirmed"`
	Erased             bool               `json:"erased"`
	Gateway            *gatewayBook       `json:"gateway"`
}

type gatewayBook struct {
	Charged           int64 `json:"charged"`
	Refunded          int64 `json:"refunded"`
	RefundedInConsole int64 `json:"refunded_in_console"`
	ChangedSecondsAgo int64 `json:"changed_seconds_ago"`
}

func (c *Client) Books(ctx context.Context, afterPaymentID string) ([]audit.Book, bool, error) {
	var response booksResponse
	query := url.Values{"after": {afterPaymentID}, "limit": {booksPerPage}}
	if err := c.audits.Get(ctx, "/books?"+query.Encode(), &response); err != nil {
		return nil, false, err
	}
	books := make([]audit.Book, len(response.Items))
	for i, b := range response.Items {
		books[i] = audit.Book{
			PaymentID: b.PaymentID, Charged: b.Charged, Acknowledged: b.Acknowledged,
			RefundTotal: b.RefundTotal, Refunded: b.Refunded, SettledOutside: b.SettledOutside, RefundStatus: b.RefundStatus,
			CoverableInConsole: b.CoverableInConsole, Unconfirmed: b.Unconfirmed, Erased: b.Erased,
			Age: time.Duration(b.ChangedSecondsAgo) * time.Second,
		}
		if g := b.Gateway; g != nil {
			books[i].Gateway = &audit.Gateway{
				Charged: g.Charged, Refunded: g.Refunded, RefundedInConsole: g.RefundedInConsole, Age: time.Duration(g.ChangedSecondsAgo) * time.Second,
			}
		}
	}
	return books, response.More && len(books) > 0, nil
}

// Package paymentclient calls payment-backend's internal API.
package paymentclient

import (
	"context"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/breaker"
	"lastcall/platform/peer"
)

const (
	booksPerPage = "100"
	// booksDeadline allows for payment-backend asking PortOne about each payment of a page.
	booksDeadline = 2 * time.Minute
)

// Config says where payment-backend is.
type Config struct {
	URL string `env:"PAYMENT_BACKEND_URL,notEmpty"`
}

// Client implements ports.PaymentBackend.
type Client struct {
	calls *peer.Client
	// audits has its own breaker, so that an audit during a PortOne outage stops no seller from publishing.
	audits *peer.Client
}

// New returns a client.
func New(cfg Config, internal peer.Config, breakers *breaker.Registry) *Client {
	return &Client{
		calls:  peer.New(internal, cfg.URL, breakers.New("payment-backend", internal.Timeout)),
		audits: peer.New(internal, cfg.URL, breakers.New("payment-backend:audit", booksDeadline)),
	}
}

type paymentInfoResponse struct {
	Configured bool `json:"configured"`
}

func (c *Client) HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error) {
	var response paymentInfoResponse
	err := c.calls.Get(ctx, "/stores/"+storeID.String()+"/payment-info", &response)
	return response.Configured, err
}

type retryRequest struct {
	Operator string `json:"operator"`
}

func (c *Client) RetryRefund(ctx context.Context, paymentID, operator string) error {
	return c.calls.Post(ctx, "/refunds/"+url.PathEscape(paymentID)+"/retry", retryRequest{Operator: operator}, nil)
}

type settleRequest struct {
	Operator string `json:"operator"`
	Note     string `json:"note"`
}

func (c *Client) SettleRefund(ctx context.Context, paymentID, operator, note string) error {
	return c.calls.Post(ctx, "/refunds/"+url.PathEscape(paymentID)+"/settle", settleRequest{Operator: operator, Note: note}, nil)
}

type booksResponse struct {
	Items []book `json:"items"`
	More  bool   `json:"more"`
}

type book struct {
	PaymentID         string             `json:"payment_id"`
	OrderID           uuid.UUID          `json:"order_id"`
	StoreID           uuid.UUID          `json:"store_id"`
	Charged           int64              `json:"charged"`
	Acknowledged      bool               `json:"acknowledged"`
	RefundTotal       int64              `json:"refund_total"`
	Refunded          int64              `json:"refunded"`
	SettledOutside    int64              `json:"settled_outside"`
	RefundStatus      order.RefundStatus `json:"refund_status"`
	ChangedSecondsAgo int64              `json:"changed_seconds_ago"`
	Gateway           *gatewayBook       `json:"gateway"`
}

type gatewayBook struct {
	Charged           int64 `json:"charged"`
	Refunded          int64 `json:"refunded"`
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
			Age: time.Duration(b.ChangedSecondsAgo) * time.Second,
		}
		if g := b.Gateway; g != nil {
			books[i].Gateway = &audit.Gateway{Charged: g.Charged, Refunded: g.Refunded, Age: time.Duration(g.ChangedSecondsAgo) * time.Second}
		}
	}
	return books, response.More && len(books) > 0, nil
}

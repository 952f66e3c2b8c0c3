// Package paymentclient calls payment-backend's internal API.
package paymentclient

import (
	"context"
	"net/url"

	"github.com/google/uuid"

	"lastcall/platform/breaker"
	"lastcall/platform/peer"
	"lastcall/platform/setting"
)

// Config says where payment-backend is.
type Config struct {
	URL setting.URL `env:"PAYMENT_BACKEND_URL,notEmpty"`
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

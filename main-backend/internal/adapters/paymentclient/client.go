// Package paymentclient calls payment-backend's internal API.
package paymentclient

import (
	"context"
	"crypto/rand"
	"net/url"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/breaker"
	"lastcall/platform/peer"
	"lastcall/platform/setting"
)

// portOneDeadline is how long payment-backend waits for PortOne before it acts for an operator.
const portOneDeadline = 5 * time.Second

// Config says where payment-backend is.
type Config struct {
	URL setting.URL `env:"PAYMENT_BACKEND_URL,notEmpty"`
}

// Client implements orderingports.PaymentBackend, financeports.Books and financeports.Transfers.
type Client struct {
	calls, operators *peer.Client
	// audits has its own breaker, so that an audit during a PortOne outage stops no seller from publishing.
	audits  *peer.Client
	payouts *peer.Client
}

// New returns a client.
func New(cfg Config, internal peer.Config, breakers *breaker.Registry) *Client {
	calls := peer.New(internal, cfg.URL, breakers, "payment-backend")
	return &Client{
		calls: calls, operators: calls.WithDeadline(internal.Timeout + portOneDeadline),
		audits:  peer.New(internal, cfg.URL, breakers, "payment-backend:audit").WithDeadline(booksDeadline),
		payouts: peer.New(internal, cfg.URL, breakers, "payment-backend:payouts").WithDeadline(transferDeadline),
	}
}

// Ping checks the way to payment-backend, and the token.
func (c *Client) Ping(ctx context.Context) error { return c.calls.Ping(ctx) }

type paymentInfoResponse struct {
	Configured bool `json:"configured"`
}

func (c *Client) HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error) {
	var response paymentInfoResponse
	err := c.calls.Get(ctx, "/stores/"+storeID.String()+"/payment-info", &response)
	return response.Configured, err
}

type sharedAccountsRequest struct {
	StoreIDs []uuid.UUID `json:"store_ids"`
}

type sharedAccountsResponse struct {
	PaymentAccount bool `json:"payment_account"`
	BankAccount    bool `json:"bank_account"`
}

func (c *Client) SharedAccount(ctx context.Context, storeID uuid.UUID, others []uuid.UUID) (store.ReviewCause, error) {
	var shared sharedAccountsResponse
	switch err := c.calls.Post(ctx, "/stores/"+storeID.String()+"/shared-accounts", sharedAccountsRequest{StoreIDs: others}, &shared); {
	case shared.PaymentAccount:
		return store.SharedPaymentAccount, err
	case shared.BankAccount:
		return store.SharedBankAccount, err
	default:
		return "", err
	}
}

func (c *Client) WithdrawStore(ctx context.Context, storeID uuid.UUID) error {
	return c.calls.Post(ctx, "/stores/"+storeID.String()+"/withdrawal", struct{}{}, nil)
}

type eraseNotesRequest struct {
	PaymentIDs []string `json:"payment_ids"`
}

func (c *Client) EraseNotes(ctx context.Context, paymentIDs []string) error {
	return c.operators.Post(ctx, "/notes/erase", eraseNotesRequest{PaymentIDs: paymentIDs}, nil)
}

type operatorRequest struct {
	Operator string `json:"operator"`
}

func (c *Client) RetryRefund(ctx context.Context, paymentID, operator string) (order.Report, error) {
	return c.intervene(ctx, paymentID, "retry", operatorRequest{Operator: operator})
}

func (c *Client) TakeOverRefund(ctx context.Context, paymentID, operator string) (order.Report, error) {
	return c.intervene(ctx, paymentID, "take-over", operatorRequest{Operator: operator})
}

type settleRequest struct {
	Operator  string     `json:"operator"`
	Note      string     `json:"note"`
	Amount    *money.KRW `json:"amount"`
	Key       string     `json:"key"`
	RequestID string     `json:"request_id"`
	Force     bool       `json:"force"`
}

// SettleRefund names its request, because that may be sent again on a new connection.
func (c *Client) SettleRefund(ctx context.Context, paymentID string, s orderingports.Settlement) (order.Report, error) {
	return c.intervene(ctx, paymentID, "settle",
		settleRequest{Operator: s.Operator, Note: s.Note, Amount: s.Amount, Key: s.Key, RequestID: rand.Text(), Force: s.Force})
}

func (c *Client) intervene(ctx context.Context, paymentID, action string, request any) (order.Report, error) {
	var answer events.PaymentReport
	err := c.operators.Post(ctx, "/refunds/"+url.PathEscape(paymentID)+"/"+action, request, &answer)
	return answer.Report(), err
}

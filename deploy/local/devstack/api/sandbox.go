package api

import (
	"context"
	"net/http"
	"time"
)

type Info struct {
	OperatorToken      string   `json:"operator_token"`
	KafkaBrokers       []string `json:"kafka_brokers"`
	RedisURL           string   `json:"redis_url"`
	MongoDBURL         string   `json:"mongodb_url"`
	MainDatabaseURL    string   `json:"main_database_url"`
	PaymentDatabaseURL string   `json:"payment_database_url"`
}

// These name the webhook argument: whether PortOne announces what has happened.
const (
	WithWebhook    = true
	WithoutWebhook = false
)

// Attempt is what the buyer does in PortOne's window. With only PortOne set, they pay and the webhook is sent.
type Attempt struct {
	PortOne      Window `json:"portone"`
	Outcome      string `json:"outcome,omitempty"`
	Webhook      *bool  `json:"webhook,omitempty"`
	EarlyWebhook bool   `json:"early_webhook,omitempty"`
	TestChannel  bool   `json:"test_channel,omitempty"`
	Discount     int64  `json:"discount,omitempty"`
}

// Books is the gateway's own record of a payment.
type Books struct {
	PaymentID        string `json:"payment_id"`
	Charged          int64  `json:"charged"`
	Refunded         int64  `json:"refunded"`
	RefundCount      int    `json:"refund_count"`
	RefundsRequested int    `json:"refunds_requested"`
	RefundsFailed    int    `json:"refunds_failed"`
}

// Breakdown says more of the amounts in Books.
type Breakdown struct {
	RefundedThroughAPI int64 `json:"refunded_through_api"`
	RefundedInConsole  int64 `json:"refunded_in_console"`
	ChargedTaxFree     int64 `json:"charged_tax_free"`
	RefundedTaxFree    int64 `json:"refunded_tax_free"`
}

// Calls counts those that got a 429, and those that came before its Retry-After was over.
type Calls struct {
	RateLimited int `json:"rate_limited"`
	TooEarly    int `json:"too_early"`
}

// Faults are PortOne's, as docs/local-stack.md describes them.
type Faults struct {
	Down                  bool `json:"down,omitempty"`
	RateLimited           bool `json:"rate_limited,omitempty"`
	RetryAfterSeconds     int  `json:"retry_after_seconds,omitempty"`
	LatencyMS             int  `json:"latency_ms,omitempty"`
	UnknownStatus         bool `json:"unknown_status,omitempty"`
	RefundLatencyMS       int  `json:"refund_latency_ms,omitempty"`
	ExpireIdempotencyKeys bool `json:"expire_idempotency_keys,omitempty"`
	LoseRefundReplies     int  `json:"lose_refund_replies,omitempty"`
	DeferRefunds          int  `json:"defer_refunds,omitempty"`
	FailRefunds           int  `json:"fail_refunds,omitempty"`
	ProviderErrors        int  `json:"provider_errors,omitempty"`
	RefuseRefunds         int  `json:"refuse_refunds,omitempty"`
	LoseWebhooks          bool `json:"lose_webhooks,omitempty"`
	RepeatWebhooks        int  `json:"repeat_webhooks,omitempty"`
	WebhookDelayMS        int  `json:"webhook_delay_ms,omitempty"`
	PartnersDisabled      bool `json:"partners_disabled,omitempty"`
	NetSettlement         bool `json:"net_settlement,omitempty"`
	LoseTransferReplies   int  `json:"lose_transfer_replies,omitempty"`
	FailPayouts           int  `json:"fail_payouts,omitempty"`
}

type faultsBody struct {
	PortOne Faults `json:"portone,omitzero"`
}

type clockBody struct {
	Now time.Time `json:"now"`
}

func (c Client) Info(ctx context.Context) (Info, error) { return Get[Info](ctx, c, c.Sandbox("/info")) }

// NewMerchant opens an account that names no gateway, and takes every method from anybody.
func (c Client) NewMerchant(ctx context.Context) (Merchant, error) { return c.NewMerchantAt(ctx, "") }

// NewMerchantAt opens an account that refuses what the gateway refuses.
func (c Client) NewMerchantAt(ctx context.Context, provider string) (Merchant, error) {
	return Post[Merchant](ctx, c, c.Sandbox("/merchants"), map[string]string{"pg_provider": provider})
}

func (c Client) RevokeSecret(ctx context.Context, m Merchant) error {
	return c.Do(ctx, http.MethodPost, c.Sandbox("/merchants/%s/revoke-secret", m.PortoneStoreID), nil, http.StatusOK)
}

func (c Client) ReissueSecret(ctx context.Context, m Merchant) (Merchant, error) {
	return Post[Merchant](ctx, c, c.Sandbox("/merchants/%s/reissue-secret", m.PortoneStoreID), nil)
}

func (c Client) Pay(ctx context.Context, attempt Attempt) error {
	return c.Do(ctx, http.MethodPost, c.Sandbox("/pay"), attempt, http.StatusOK)
}

func (c Client) Books(ctx context.Context, paymentID string) (Books, error) {
	return Get[Books](ctx, c, c.Sandbox("/payments/%s", paymentID))
}

func (c Client) MerchantBooks(ctx context.Context, m Merchant) ([]Books, error) {
	return All[Books](ctx, c, c.Sandbox("/merchants/%s/payments", m.PortoneStoreID))
}

func (c Client) Breakdown(ctx context.Context, paymentID string) (Breakdown, error) {
	return Get[Breakdown](ctx, c, c.Sandbox("/payments/%s", paymentID))
}

func (c Client) PaymentCalls(ctx context.Context, paymentID string) (Calls, error) {
	return Get[Calls](ctx, c, c.Sandbox("/payments/%s/calls", paymentID))
}

func (c Client) MerchantCalls(ctx context.Context, m Merchant) (Calls, error) {
	return Get[Calls](ctx, c, c.Sandbox("/merchants/%s/calls", m.PortoneStoreID))
}

// RefundInConsole refunds at PortOne, behind the services' back.
func (c Client) RefundInConsole(ctx context.Context, paymentID string, amount int64, webhook bool) (Books, error) {
	return Post[Books](ctx, c, c.Sandbox("/payments/%s/console-refund", paymentID), struct {
		Amount  int64 `json:"amount"`
		Webhook bool  `json:"webhook"`
	}{amount, webhook})
}

// ResolveRefund ends a deferred refund as "succeeded" or "failed".
func (c Client) ResolveRefund(ctx context.Context, paymentID, outcome string, webhook bool) (Books, error) {
	return Post[Books](ctx, c, c.Sandbox("/payments/%s/resolve-refund", paymentID), struct {
		Outcome string `json:"outcome"`
		Webhook bool   `json:"webhook"`
	}{outcome, webhook})
}

// SendWebhook has PortOne announce a payment now, and returns how each receiver answered.
func (c Client) SendWebhook(ctx context.Context, paymentID string) ([]int, error) {
	sent, err := Post[struct{ Statuses []int }](ctx, c, c.Sandbox("/payments/%s/webhook", paymentID), nil)
	return sent.Statuses, err
}

func (c Client) SetFaults(ctx context.Context, faults Faults) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/faults"), faultsBody{faults}, http.StatusOK)
}

func (c Client) SetMerchantFaults(ctx context.Context, m Merchant, faults Faults) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/merchants/%s/faults", m.PortoneStoreID), faultsBody{faults}, http.StatusOK)
}

// Now is business time.
func (c Client) Now(ctx context.Context) (time.Time, error) {
	body, err := Get[clockBody](ctx, c, c.Sandbox("/clock"))
	return body.Now, err
}

// Advance moves business time forward by whole seconds, rounding up.
func (c Client) Advance(ctx context.Context, by time.Duration) error {
	seconds := int64((by + time.Second - 1) / time.Second)
	return c.Do(ctx, http.MethodPost, c.Sandbox("/clock"), map[string]int64{"advance_seconds": seconds}, http.StatusOK)
}

// Control does "kill", "stop", "freeze" or "start" to a process of the stack.
func (c Client) Control(ctx context.Context, name, action string) error {
	return c.Do(ctx, http.MethodPost, c.Sandbox("/processes/%s/%s", name, action), nil, http.StatusOK)
}

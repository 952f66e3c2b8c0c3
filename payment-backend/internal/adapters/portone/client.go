// Package portone is the client of PortOne's V2 API, and the checker of its webhooks.
package portone

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/breaker"
	"lastcall/platform/doctor"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/telemetry"
)

const (
	name           = "portone"
	officialOrigin = "https://api.portone.io"
	maxAnswerBytes = 32 << 20
)

// Config says where PortOne is, and how long it may take.
type Config struct {
	URL     setting.URL   `env:"PORTONE_API_URL" envDefault:"https://api.portone.io"`
	Timeout time.Duration `env:"PORTONE_TIMEOUT" envDefault:"10s"`
	// RefundTimeout is long because hanging up does not stop a refund.
	RefundTimeout time.Duration `env:"PORTONE_REFUND_TIMEOUT" envDefault:"60s"`
	// AllowTestChannel lets a charge on a test channel, which moves no money, pay for an order.
	AllowTestChannel bool `env:"PORTONE_ALLOW_TEST_CHANNEL"`
}

// Client implements ports.Gateway.
type Client struct {
	cfg      Config
	http     *http.Client
	breakers *breaker.Family
	pauses   pauses
}

// New returns a client with a breaker for each account.
func New(cfg Config, breakers *breaker.Registry) *Client {
	c := &Client{
		cfg: cfg,
		http: &http.Client{
			Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 128, IdleConnTimeout: 30 * time.Second},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		pauses: pauses{until: map[string]time.Time{}},
	}
	c.breakers = breakers.NewFamily(name, cfg.Timeout, c.ping)
	return c
}

// ping asks without a secret. A PortOne that works says so itself, where a proxy in front of a broken one would not.
func (c *Client) ping(ctx context.Context) error {
	err := c.probe(ctx, merchant.Account{APISecret: merchant.NewSecret("")})
	if _, stated := errors.AsType[*refusal](err); err == nil || stated || errors.Is(err, merchant.ErrRejected) {
		return nil
	}
	return errors.New(err.Error()) // Not as an answer, which a proxy's 403 or a 429 is for one account.
}

// probe asks for a payment that cannot exist.
func (c *Client) probe(ctx context.Context, account merchant.Account) error {
	return c.read(ctx, account, "/payments/"+rand.Text(), url.Values{"storeId": {account.PortOneStoreID}}, new(paymentJSON))
}

// Examine checks the way to PortOne, for the doctor.
func (c *Client) Examine(ctx context.Context) error {
	return errors.Join(
		doctor.Blame("PORTONE_API_URL, and the way to it", c.ping(ctx)),
		doctor.WarnIf(c.cfg.URL.Origin() != officialOrigin, "unset PORTONE_API_URL: it names a stand-in"),
		doctor.WarnIf(c.cfg.AllowTestChannel, "unset PORTONE_ALLOW_TEST_CHANNEL: a test payment now buys real food"))
}

func (c *Client) get(ctx context.Context, account merchant.Account, path string, query url.Values, answer any) error {
	return c.call(ctx, c.cfg.Timeout, account, func(ctx context.Context) error { return c.read(ctx, account, path, query, answer) })
}

func (c *Client) read(ctx context.Context, account merchant.Account, path string, query url.Values, answer any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.cfg.URL.Join(path)+"?"+query.Encode(), nil)
	if err != nil {
		return err
	}
	return c.exchange(request, account, answer)
}

func (c *Client) post(ctx context.Context, account merchant.Account, path, key string, body, answer any) error {
	encoded, err := json.Marshal(body)
	if err != nil {
		return err
	}
	return c.call(ctx, c.cfg.RefundTimeout, account, func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.cfg.URL.Join(path), bytes.NewReader(encoded))
		if err != nil {
			return err
		}
		request.GetBody = nil // Or net/http would resend after a lost reply, without looking at the payment first.
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Idempotency-Key", `"`+key+`"`)
		return c.exchange(request, account, answer)
	})
}

// call heeds the pause that PortOne has asked for, also in the answer to this call.
func (c *Client) call(ctx context.Context, deadline time.Duration, account merchant.Account, send breaker.Call) error {
	if err := c.pauses.check(account); err != nil {
		return err
	}
	err := c.breakers.Do(ctx, breakerOf(account), deadline, send, func(ctx context.Context) error {
		if err := c.pauses.check(account); err != nil {
			return err
		}
		return c.probe(ctx, account)
	})
	if fault.KindOf(err) == fault.KindUnavailable {
		return cmp.Or(c.pauses.check(account), err)
	}
	return err
}

// breakerOf keeps payment info that is only being tried apart, since a seller can type anyone's PortOne store.
func breakerOf(account merchant.Account) string {
	if account.Revision == 0 {
		return account.Holder.String()
	}
	return account.PortOneStoreID
}

func (c *Client) exchange(request *http.Request, account merchant.Account, answer any) error {
	request.Header.Set("Authorization", "PortOne "+account.APISecret.Reveal())
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	telemetry.NoteHTTP(request.Context(), request.Method, response.StatusCode)
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		c.pauses.note(account, response.Header)
		return classify(response.StatusCode, body)
	}
	return json.Unmarshal(body, answer)
}

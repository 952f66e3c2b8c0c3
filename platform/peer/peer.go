// Package peer calls the other service's /api/internal routes.
package peer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/telemetry"
)

// Config is the same on both sides.
type Config struct {
	// Tokens are all accepted, and the first is sent. Two are listed while one replaces the other.
	Tokens  []string      `env:"INTERNAL_TOKENS,notEmpty"`
	Timeout time.Duration `env:"INTERNAL_TIMEOUT" envDefault:"3s"`
}

// Client calls the other service through one breaker.
type Client struct {
	baseURL string
	token   string
	breaker *breaker.Breaker
	http    *http.Client
	// relays is whether the requests hold a person's input, which the other service checks.
	relays bool
}

// PingPath answers if the token is right and the service can work.
const PingPath = "/ping"

// New returns a client for the service at baseURL, behind a new breaker of that name.
func New(cfg Config, baseURL setting.URL, breakers *breaker.Registry, name string) *Client {
	c := &Client{
		baseURL: baseURL.Join("/api/internal"),
		token:   cfg.Tokens[0],
		http:    &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: 30 * time.Second}},
	}
	c.breaker = breakers.New(name, cfg.Timeout, c.Ping)
	return c
}

// WithDeadline returns the client for calls that need another deadline.
func (c *Client) WithDeadline(deadline time.Duration) *Client {
	other := *c
	other.breaker = c.breaker.WithDeadline(deadline)
	return &other
}

// Relaying returns the client for calls that pass a person's input on. A 422 then comes back as theirs.
func (c *Client) Relaying() *Client {
	other := *c
	other.relays = true
	return &other
}

// Ping goes past the breaker.
func (c *Client) Ping(ctx context.Context) error {
	return c.exchange(ctx, http.MethodGet, PingPath, nil, nil)
}

// Get decodes the answer at a path below /api/internal.
func (c *Client) Get(ctx context.Context, path string, answer any) error {
	return c.call(ctx, http.MethodGet, path, nil, answer)
}

// Post sends an idempotent request. The answer may be nil.
// A 404, a 409 or a reused key comes back as the fault that the other service raised.
func (c *Client) Post(ctx context.Context, path string, request, answer any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	return c.call(ctx, http.MethodPost, path, body, answer)
}

func (c *Client) call(ctx context.Context, method, path string, body []byte, answer any) error {
	return c.breaker.Do(ctx, func(ctx context.Context) error { return c.exchange(ctx, method, path, body, answer) })
}

func (c *Client) exchange(ctx context.Context, method, path string, body []byte, answer any) error {
	request, err := http.NewRequestWithContext(ctx, method, c.baseURL+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(telemetry.TraceparentHeader, telemetry.Traceparent(ctx))
	request.Header["Idempotency-Key"] = nil // Lets net/http resend on a connection that a restart has closed.

	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	telemetry.NoteHTTP(ctx, method, response.StatusCode)
	switch {
	case response.StatusCode >= http.StatusInternalServerError:
		return fmt.Errorf("%s %s: %s", method, path, response.Status)
	case response.StatusCode >= http.StatusBadRequest:
		return breaker.Answer(c.refusal(response))
	case answer == nil:
		_, err = io.Copy(io.Discard, response.Body)
		return err
	}
	return json.NewDecoder(response.Body).Decode(answer)
}

func (c *Client) refusal(response *http.Response) error {
	var problem struct {
		Code   string `json:"code"`
		Detail string `json:"detail"`
		Errors []struct {
			Field   string `json:"field"`
			Message string `json:"message"`
		} `json:"errors"`
	}
	err := json.NewDecoder(response.Body).Decode(&problem)
	switch {
	case err == nil && problem.Code == "not_found":
		return fault.New(fault.KindNotFound, problem.Code, problem.Detail)
	case err == nil && problem.Code == "wrong_role": // It is about the person for whom this service has asked.
		return fault.New(fault.KindForbidden, problem.Code, problem.Detail)
	case err == nil && problem.Code == "idempotency_key_reused":
		return fault.New(fault.KindInvalid, problem.Code, problem.Detail)
	case err == nil && c.relays && len(problem.Errors) > 0:
		var bad fault.Fields
		for _, field := range problem.Errors {
			bad.Add(field.Field, "%s", field.Message)
		}
		return bad.Err()
	case err == nil && response.StatusCode == http.StatusConflict:
		return fault.Conflict(problem.Code, problem.Detail)
	}
	// A wrong token or route is a fault of the deployment, and must not pass for one of the user.
	return fault.Unavailable("the other service", fmt.Errorf("%s: %s", response.Status, problem.Detail))
}

// Package api is a typed client of both services and the sandbox, for the demo and the black-box tests.
// It knows them only by their HTTP APIs: the services' types and requests are generated from docs/openapi.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"time"

	"lastcall/deploy/local/devstack/ports"
)

//go:generate go tool oapi-codegen -config oapi-codegen.yaml -package mainapi -o mainapi/mainapi.gen.go ../../../../docs/openapi/main-backend.yaml
//go:generate go tool oapi-codegen -config oapi-codegen.yaml -package paymentapi -o paymentapi/paymentapi.gen.go ../../../../docs/openapi/payment-backend.yaml

// ProblemType is the content type of every refusal.
const ProblemType = "application/problem+json"

var httpClient = &http.Client{
	Timeout:       3 * time.Minute,
	Transport:     &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: 2 * time.Second},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Client is a value: As and With return changed copies.
type Client struct {
	MainURL, PaymentURL, SandboxURL string
	// Trace sees every exchange.
	Trace  func(Exchange)
	header http.Header
}

// At is a client of the local stack on the given ports.
func At(base ports.Base) Client {
	return Client{MainURL: base.URL(ports.MainBackend), PaymentURL: base.URL(ports.PaymentBackend), SandboxURL: base.URL(ports.Sandbox)}
}

// As calls with a bearer token.
func (c Client) As(token string) Client { return c.With("Authorization", "Bearer "+token) }

// With sends one more header.
func (c Client) With(name, value string) Client {
	header := http.Header{}
	maps.Copy(header, c.header)
	header.Set(name, value)
	c.header = header
	return c
}

// Main makes a route's address from a format and its arguments, as do Payment and Sandbox.
func (c Client) Main(path string, args ...any) string {
	return c.MainURL + "/api/v1" + fmt.Sprintf(path, args...)
}

func (c Client) Payment(path string, args ...any) string {
	return c.PaymentURL + "/api/v1" + fmt.Sprintf(path, args...)
}

func (c Client) Sandbox(path string, args ...any) string {
	return c.SandboxURL + "/sandbox" + fmt.Sprintf(path, args...)
}

// Raw is a body that is sent as it is, valid JSON or not.
type Raw string

// Exchange is a request and its answer.
type Exchange struct {
	Method, URL string
	Sent        []byte
	SentHeader  http.Header
	Status      int
	Header      http.Header
	Body        []byte
}

// Problem is a refusal.
type Problem struct { //nolint:errname // RFC 9457's name.
	Status int    `json:"status"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
	Errors []struct {
		Field   string `json:"field"`
		Message string `json:"message"`
	} `json:"errors,omitempty"`
}

func (p *Problem) Error() string {
	return fmt.Sprintf("%d %s: %s %v", p.Status, p.Code, p.Detail, p.Errors)
}

// Err is nil for the wanted status, a *Problem for a well-formed refusal, and a plain error for anything else.
func (e Exchange) Err(want int) error {
	if e.Status == want {
		return nil
	}
	var problem Problem
	if e.Header.Get("Content-Type") == ProblemType && json.Unmarshal(e.Body, &problem) == nil && problem.Status == e.Status {
		return fmt.Errorf("%s %s: %w", e.Method, e.URL, &problem)
	}
	return fmt.Errorf("%s %s: got %d instead of %d: %.500s", e.Method, e.URL, e.Status, want, e.Body)
}

// Send makes a request and follows no redirect. Its only errors are those of the network.
func (c Client) Send(ctx context.Context, method, address string, body any) (Exchange, error) {
	exchange := Exchange{Method: method, URL: address, SentHeader: c.header}
	var err error
	if raw, isRaw := body.(Raw); isRaw {
		exchange.Sent = []byte(raw)
	} else if body != nil {
		if exchange.Sent, err = json.Marshal(body); err != nil {
			return exchange, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(exchange.Sent))
	if err != nil {
		return exchange, err
	}
	if body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	maps.Copy(req.Header, c.header)
	// Go would quietly resend a request that has an Idempotency-Key, and hide a dropped connection from a test.
	req.GetBody = nil
	resp, err := httpClient.Do(req)
	if err != nil {
		return exchange, err
	}
	defer resp.Body.Close()
	exchange.Status, exchange.Header = resp.StatusCode, resp.Header
	if exchange.Body, err = io.ReadAll(resp.Body); err == nil && c.Trace != nil {
		c.Trace(exchange)
	}
	return exchange, err
}

// Open makes a GET whose answer is read as it comes. The caller closes its body.
func (c Client) Open(ctx context.Context, address string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
	if err != nil {
		return nil, err
	}
	maps.Copy(req.Header, c.header)
	return httpClient.Do(req)
}

// Call makes a request that must be answered with the wanted status, and decodes the answer.
func Call[T any](ctx context.Context, c Client, method, address string, body any, want int) (T, error) {
	var answer T
	exchange, err := c.Send(ctx, method, address, body)
	if err != nil {
		return answer, err
	}
	if err := exchange.Err(want); err != nil || want == http.StatusNoContent {
		return answer, err
	}
	return answer, json.Unmarshal(exchange.Body, &answer)
}

// Get is Call for a read.
func Get[T any](ctx context.Context, c Client, address string) (T, error) {
	return Call[T](ctx, c, http.MethodGet, address, nil, http.StatusOK)
}

// Post is Call for a change that answers 200.
func Post[T any](ctx context.Context, c Client, address string, body any) (T, error) {
	return Call[T](ctx, c, http.MethodPost, address, body, http.StatusOK)
}

// Do is Call where the answer's body does not matter.
func (c Client) Do(ctx context.Context, method, address string, body any, want int) error {
	exchange, err := c.Send(ctx, method, address, body)
	if err != nil {
		return err
	}
	return exchange.Err(want)
}

// Page is one page of a list.
type Page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"next_cursor"`
}

// All reads every page of a list.
func All[T any](ctx context.Context, c Client, address string) ([]T, error) {
	location, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	query := location.Query()
	query.Set("limit", "100")
	var all []T
	for {
		location.RawQuery = query.Encode()
		page, err := Get[Page[T]](ctx, c, location.String())
		if all = append(all, page.Items...); err != nil || page.NextCursor == "" {
			return all, err
		}
		query.Set("cursor", page.NextCursor)
	}
}

// generated is Call for a request from mainapi or paymentapi.
func generated[T any](ctx context.Context, c Client, want int) func(*http.Request, error) (T, error) {
	return func(request *http.Request, err error) (answer T, _ error) {
		var body any
		if err == nil && request.Body != nil {
			var sent []byte
			sent, err = io.ReadAll(request.Body)
			body = Raw(sent)
		}
		if err != nil {
			return answer, err
		}
		return Call[T](ctx, c, request.Method, request.URL.String(), body, want)
	}
}

// ok is generated for an answer with the status 200.
func ok[T any](ctx context.Context, c Client) func(*http.Request, error) (T, error) {
	return generated[T](ctx, c, http.StatusOK)
}

// pages is All for a request from mainapi or paymentapi.
func pages[T any](ctx context.Context, c Client) func(*http.Request, error) ([]T, error) {
	return func(request *http.Request, err error) ([]T, error) {
		if err != nil {
			return nil, err
		}
		return All[T](ctx, c, request.URL.String())
	}
}

func errorOf[T any](_ T, err error) error { return err }

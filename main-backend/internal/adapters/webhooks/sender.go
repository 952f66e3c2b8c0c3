// Package webhooks posts events to sellers' receivers, as Standard Webhooks describes.
//
// It has no breaker, since the receivers have nothing in common: each endpoint has its own pause.
package webhooks

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"lastcall/main-backend/internal/adapters/publicnet"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
)

const (
	answerWithin = 15 * time.Second
	// maxAnswerBytes bounds the headers, and the part of the body that is read to keep the connection.
	maxAnswerBytes = 32 << 10
)

// Sender implements integrationports.Sender.
type Sender struct {
	allowed webhook.Destinations
	// transport is used without a client, so no redirect is followed and no cookie is kept.
	transport *http.Transport
}

// NewSender returns one that reaches only the allowed destinations.
func NewSender(allowed webhook.Destinations) *Sender {
	return &Sender{allowed: allowed, transport: &http.Transport{
		DialContext: publicnet.Dialer(allowed, answerWithin).DialContext, TLSHandshakeTimeout: answerWithin, MaxResponseHeaderBytes: maxAnswerBytes,
		DisableCompression: true, MaxIdleConns: 256, MaxIdleConnsPerHost: 8, IdleConnTimeout: 30 * time.Second,
	}}
}

// Send returns no error that has the address in it, since that may hold a token.
func (s *Sender) Send(ctx context.Context, address string, secrets []string, event feed.Event) (webhook.Outcome, error) {
	body, err := json.Marshal(Present(event))
	if err != nil {
		return webhook.Outcome{}, err
	}
	header, err := sign(event.ID.String(), body, secrets, time.Now())
	if err != nil {
		return webhook.Outcome{}, err
	}
	return s.post(ctx, address, header, body), ctx.Err()
}

func (s *Sender) post(ctx context.Context, address string, header http.Header, body []byte) webhook.Outcome {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil || s.allowed.CheckURL(address) != nil { // The settings may have changed since the address was saved.
		return webhook.Outcome{Problem: webhook.AddressRefused}
	}
	request.Header = header
	answer, err := s.transport.RoundTrip(request)
	if err != nil {
		return webhook.Outcome{Problem: problemOf(err)}
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusSwitchingProtocols { // That body is the connection itself, and has no deadline.
		_, _ = io.CopyN(io.Discard, answer.Body, maxAnswerBytes) // The status alone counts.
	}
	return webhook.Outcome{HTTPStatus: answer.StatusCode, RetryAfter: retryAfter(answer.Header.Get("Retry-After"), time.Now())}
}

func sign(id string, body []byte, secrets []string, now time.Time) (http.Header, error) {
	signatures := make([]string, len(secrets))
	for i, secret := range secrets {
		signer, err := standardwebhooks.NewWebhook(secret)
		if err != nil {
			return nil, err
		}
		if signatures[i], err = signer.Sign(id, now, body); err != nil {
			return nil, err
		}
	}
	header := http.Header{"Content-Type": {"application/json"}, "User-Agent": {"Lastcall-Webhooks"}}
	header.Set(standardwebhooks.HeaderWebhookID, id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return header, nil
}

func problemOf(err error) webhook.Problem {
	if errors.Is(err, publicnet.ErrAddressRefused) {
		return webhook.AddressRefused
	}
	if _, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		return webhook.BadCertificate
	}
	if failure, is := errors.AsType[net.Error](err); is && failure.Timeout() {
		return webhook.TimedOut
	}
	return webhook.Unreachable
}

// retryAfter reads seconds or a date. Anything else is zero.
func retryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second //nolint:gosec // It has at most 31 bits.
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(date.Sub(now), 0)
	}
	return 0
}

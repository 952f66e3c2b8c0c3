package pushers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"lastcall/main-backend/internal/adapters/publicnet"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
)

const (
	// recordSize is the size of every body. Firefox on Android has refused the standard's 4096.
	recordSize = 2048
	// renewAfter is well within the 12 hours that a signature lasts. Apple asks for a new one at most hourly.
	renewAfter = 6 * time.Hour
)

type webPush struct {
	cfg      Config
	services push.Services
	// transport is used without a client, so no redirect is followed.
	transport *http.Transport
	// hosts has a breaker for each, so that one browser's outage stops no other's pushes.
	hosts *breaker.Family

	mu         sync.Mutex
	signatures map[string]string
	signedAt   time.Time
}

func newWebPush(cfg Config, breakers *breaker.Registry) *webPush {
	w := &webPush{cfg: cfg, services: cfg.Services()}
	dialer := publicnet.Dialer(w.services.Destinations, answerWithin)
	w.transport = &http.Transport{
		DialContext: dialer.DialContext, ForceAttemptHTTP2: true, TLSHandshakeTimeout: answerWithin, MaxResponseHeaderBytes: maxAnswerBytes,
		MaxIdleConnsPerHost: 16, IdleConnTimeout: time.Minute,
	}
	// The hosts have nothing in common that could be probed.
	w.hosts = breakers.NewFamily("web-push", answerWithin, func(context.Context) error { return nil })
	return w
}

func (w *webPush) send(ctx context.Context, d delivery) error {
	endpoint, err := url.Parse(d.to.Endpoint)
	if err != nil || w.services.CheckEndpoint(d.to.Endpoint) != nil { // The settings may have changed since it was registered.
		return fmt.Errorf("%w: its host is no longer in WEB_PUSH_HOSTS", notificationports.ErrPushRefused)
	}
	post := func(ctx context.Context) error { return w.post(ctx, endpoint.Host, d) }
	return w.hosts.Do(ctx, endpoint.Host, answerWithin, post, reach(w.transport, endpoint.Scheme+"://"+endpoint.Host))
}

func (w *webPush) post(ctx context.Context, host string, d delivery) error {
	body, err := encode(d.content)
	if err != nil {
		return err
	}
	options := &webpush.Options{
		HTTPClient: w, RecordSize: recordSize, TTL: d.seconds, Urgency: webpush.UrgencyNormal,
		Subscriber: w.cfg.WebPushContact, VAPIDPrivateKey: w.cfg.WebPushKey.private, VAPIDPublicKey: w.cfg.WebPushKey.public,
	}
	if d.urgent {
		options.Urgency = webpush.UrgencyHigh
	}
	to := &webpush.Subscription{Endpoint: d.to.Endpoint, Keys: webpush.Keys{P256dh: d.to.PublicKey, Auth: d.to.AuthSecret}}
	answer, err := webpush.SendNotificationWithContext(ctx, body, to, options)
	if lookup, is := errors.AsType[*net.DNSError](err); is && lookup.IsNotFound { // Anyone can make up a name, so this is no outage.
		return breaker.Answer(err)
	}
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	_, _ = io.CopyN(io.Discard, answer.Body, maxAnswerBytes) // The status alone counts.
	if answer.StatusCode == http.StatusNotFound || answer.StatusCode == http.StatusGone {
		return breaker.Answer(notificationports.ErrDeviceGone)
	}
	return outcome(host, answer)
}

// Do implements webpush.HTTPClient. The library signs anew for each push, so this puts the host's earlier signature back.
func (w *webPush) Do(request *http.Request) (*http.Response, error) {
	request.Header.Set("Authorization", w.signatureFor(request.URL.Host, request.Header.Get("Authorization")))
	return w.transport.RoundTrip(request)
}

func (w *webPush) signatureFor(host, fresh string) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if time.Since(w.signedAt) > renewAfter {
		w.signatures, w.signedAt = map[string]string{}, time.Now()
	}
	w.signatures[host] = cmp.Or(w.signatures[host], fresh)
	return w.signatures[host]
}

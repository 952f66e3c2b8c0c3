// Package pushers hands pushes to the browsers' push services and to Firebase Cloud Messaging.
// No error of its has a device's address in it.
package pushers

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/breaker"
	"lastcall/platform/queue"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

const (
	answerWithin   = 10 * time.Second
	maxAnswerBytes = 32 << 10
	// longestAskedWait keeps a wrong Retry-After from holding a row for years.
	longestAskedWait = time.Hour
)

// Pusher implements notificationports.Pusher.
type Pusher struct {
	publicURL setting.URL
	// Each is nil if it is off.
	browsers *webPush
	apps     *fcm
}

// New returns a pusher for the services that are set up.
func New(cfg Config, server web.Config, breakers *breaker.Registry) (_ *Pusher, err error) {
	p := &Pusher{publicURL: server.PublicURL}
	if cfg.WebPushKey.isSet() {
		p.browsers = newWebPush(cfg, breakers)
	}
	if cfg.FCMCredentialsFile != "" {
		p.apps, err = newFCM(cfg, breakers)
	}
	return p, err
}

func (p *Pusher) Send(ctx context.Context, message push.Message, timeLeft time.Duration) error {
	sent := delivery{to: message.To, content: contentOf(message, p.publicURL), seconds: int(timeLeft.Seconds()), urgent: message.Urgent()}
	switch kind := message.To.Kind(); {
	case kind == push.WebPush && p.browsers != nil:
		return p.browsers.send(ctx, sent)
	case kind == push.FCM && p.apps != nil:
		return p.apps.send(ctx, sent)
	default:
		return fmt.Errorf("%w: %s is no longer set up", notificationports.ErrPushRefused, kind)
	}
}

type delivery struct {
	to      push.Address
	content content
	// seconds is how long the service may keep it.
	seconds int
	urgent  bool
}

// outcome is for an answer that says nothing about the device. It keeps the device, so that one wrong setting cannot drop them all.
func outcome(service string, answer *http.Response) error {
	err := fmt.Errorf("%s answered %d", service, answer.StatusCode)
	switch status := answer.StatusCode; {
	case status/100 == 2:
		return nil
	case status == http.StatusTooManyRequests:
		return breaker.Answer(queue.NotBefore(err, cmp.Or(askedWait(answer), time.Minute)))
	case status >= http.StatusInternalServerError:
		return queue.NotBefore(err, askedWait(answer))
	}
	return breaker.Answer(fmt.Errorf("%w: %w", notificationports.ErrPushRefused, err))
}

func askedWait(answer *http.Response) (wait time.Duration) {
	header := answer.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		wait = time.Until(date)
	}
	return min(max(wait, 0), longestAskedWait)
}

// reach is a probe, which any answer below 500 passes.
func reach(transport http.RoundTripper, address string) breaker.Call {
	return func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodHead, address, nil)
		if err != nil {
			return err
		}
		answer, err := transport.RoundTrip(request)
		if err != nil {
			return err
		}
		defer answer.Body.Close()
		if answer.StatusCode >= http.StatusInternalServerError {
			return outcome(request.URL.Host, answer)
		}
		return nil
	}
}

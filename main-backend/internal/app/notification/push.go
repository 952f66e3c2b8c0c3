package notification

import (
	"context"
	"errors"
	"time"

	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/queue"
)

const (
	longestPushWait = 5 * time.Minute
	// maxPushAttempts is about a week of trying, which no push outlasts.
	maxPushAttempts = 2000
)

// PushBackoff is the wait after a push's first failed attempt.
type PushBackoff time.Duration

// Push sends the queued pushes. A crash between sending one and removing it sends it again, and the device shows it in the first one's place.
type Push struct {
	Clock   ports.Clock
	Pushes  notificationports.Pushes
	Devices notificationports.Devices
	Pusher  notificationports.Pusher
	Backoff PushBackoff
}

// SendDue sends until nothing is due.
func (p *Push) SendDue(ctx context.Context) error { return p.work(ctx, p.Pushes) }

// SendAdverts is SendDue for adverts.
func (p *Push) SendAdverts(ctx context.Context) error { return p.work(ctx, p.Pushes.Adverts()) }

func (p *Push) work(ctx context.Context, pushes queue.Store[push.Message]) error {
	return queue.Work(ctx, pushes, queue.Retry{
		FirstWait: time.Duration(p.Backoff), LongestWait: longestPushWait, MaxAttempts: maxPushAttempts, GiveUpOn: notificationports.ErrPushRefused,
		KeepGoing: true,
	}, p.send)
}

func (p *Push) send(ctx context.Context, message push.Message) error {
	timeLeft := message.TimeLeft(p.Clock.Now())
	if timeLeft == 0 {
		return nil
	}
	err := p.Pusher.Send(ctx, message, timeLeft)
	if errors.Is(err, notificationports.ErrDeviceGone) {
		err = p.Devices.Remove(ctx, message.Notice.AccountID, message.DeviceID)
	}
	if errors.Is(err, push.ErrNotFound) { // Another push has found that out first.
		return nil
	}
	return err
}

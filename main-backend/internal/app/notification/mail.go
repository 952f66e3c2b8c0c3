package notification

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/queue"
)

const (
	longestMailWait = 5 * time.Minute
	// maxMailAttempts is about three days of trying.
	maxMailAttempts = 900
)

// MailBackoff is the wait after a mail's first failed attempt.
type MailBackoff time.Duration

// Mail sends the queued mail, so that no request ever waits for SMTP.
// A crash between sending a mail and removing it sends it again, with the same Message-ID.
type Mail struct {
	Clock   ports.Clock
	Mails   notificationports.Mails
	Mailer  notificationports.Mailer
	Backoff MailBackoff
}

// SendDue sends until nothing is due or an attempt fails.
func (m *Mail) SendDue(ctx context.Context) error { return m.work(ctx, m.Mails) }

// SendAdverts is SendDue for adverts.
func (m *Mail) SendAdverts(ctx context.Context) error { return m.work(ctx, m.Mails.Adverts()) }

func (m *Mail) work(ctx context.Context, mails queue.Store[notice.Mail]) error {
	return queue.Work(ctx, mails, queue.Retry{
		FirstWait: time.Duration(m.Backoff), LongestWait: longestMailWait, MaxAttempts: maxMailAttempts, GiveUpOn: notificationports.ErrUndeliverable,
	}, m.send)
}

func (m *Mail) send(ctx context.Context, mail notice.Mail) error {
	if !mail.Wishes.Allow(mail.Notice, m.Clock.Now()) {
		return nil
	}
	return m.Mailer.Send(ctx, mail)
}

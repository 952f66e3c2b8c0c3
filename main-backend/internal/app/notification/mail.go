package notification

import (
	"context"
	"time"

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
	Mails   notificationports.Mails
	Mailer  notificationports.Mailer
	Backoff MailBackoff
}

// SendDue sends until nothing is due or an attempt fails.
func (m *Mail) SendDue(ctx context.Context) error {
	return queue.Work(ctx, m.Mails, queue.Retry{
		FirstWait: time.Duration(m.Backoff), LongestWait: longestMailWait, MaxAttempts: maxMailAttempts, GiveUpOn: notificationports.ErrUndeliverable,
	}, m.Mailer.Send)
}

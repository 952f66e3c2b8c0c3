package notificationports

import (
	"context"
	"errors"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/platform/queue"
)

// Mails is the queue of mail.
type Mails interface {
	Queue(ctx context.Context, mail notice.Mail) error
	// The store has no adverts. They wait in one of their own, so that they delay nothing else.
	queue.Store[notice.Mail]
	Adverts() queue.Store[notice.Mail]
}

// ErrUndeliverable is a mail server's final refusal of one mail.
var ErrUndeliverable = errors.New("the mail cannot be delivered")

// Mailer sends mail.
type Mailer interface {
	Send(ctx context.Context, mail notice.Mail) error
}

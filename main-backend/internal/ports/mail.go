package ports

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
)

// Mails is the queue of mail. It runs on real time.
type Mails interface {
	Queue(ctx context.Context, mail notice.Mail) error
	// Claim leases the next that are due, so that no other replica sends them meanwhile.
	Claim(ctx context.Context, limit int, lease time.Duration) ([]notice.Mail, error)
	Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error
	Remove(ctx context.Context, id uuid.UUID) error
}

// ErrUndeliverable is a mail server's final refusal of one mail.
var ErrUndeliverable = errors.New("the mail cannot be delivered")

// Mailer sends mail.
type Mailer interface {
	Send(ctx context.Context, mail notice.Mail) error
}

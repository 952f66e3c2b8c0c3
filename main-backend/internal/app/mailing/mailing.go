// Package mailing sends the queued mail, so that no request ever waits for SMTP.
// A crash between sending a mail and removing it sends it again, with the same Message-ID.
package mailing

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

const (
	// batchSize is also the number of connections to the mail server.
	batchSize = 8
	lease     = time.Minute
)

// Backoff is the wait after a mail's first failed attempt.
type Backoff time.Duration

// Service holds the pass.
type Service struct {
	Mails   ports.Mails
	Mailer  ports.Mailer
	Backoff Backoff
}

// SendDue sends until nothing is due or an attempt fails.
func (s *Service) SendDue(ctx context.Context) error {
	for {
		mails, err := s.Mails.Claim(ctx, batchSize, lease)
		if err != nil || len(mails) == 0 {
			return err
		}
		var senders errgroup.Group
		for _, mail := range mails {
			senders.Go(func() error { return s.send(ctx, mail) })
		}
		if err := senders.Wait(); err != nil {
			return err
		}
	}
}

func (s *Service) send(ctx context.Context, mail notice.Mail) error {
	err := fault.Contain(func() error { return s.Mailer.Send(ctx, mail) })
	if err == nil {
		return s.Mails.Remove(ctx, mail.ID)
	}
	if wait, again := mail.RetryAfter(time.Duration(s.Backoff)); again && !errors.Is(err, ports.ErrUndeliverable) {
		return errors.Join(err, s.Mails.Postpone(ctx, mail.ID, wait))
	}
	return errors.Join(fmt.Errorf("mail %s is given up: %w", mail.ID, err), s.Mails.Remove(ctx, mail.ID))
}

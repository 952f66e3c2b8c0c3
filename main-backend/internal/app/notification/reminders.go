package notification

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/batch"
)

// Reminders keeps a store from missing a new order.
type Reminders struct {
	Tx        ports.Transactor
	Clock     ports.Clock
	Reminders notificationports.Reminders
}

// RemindDue pushes again for each order that nobody has seen, and in the end mails the owner.
func (s *Reminders) RemindDue(ctx context.Context) error {
	now := s.Clock.Now()
	return batch.Run(ctx,
		s.Reminders.Due(ctx, now),
		func(reminder notice.Reminder) uuid.UUID { return reminder.NoticeID },
		func(ctx context.Context, reminder notice.Reminder) error {
			channel, needed := reminder.Next(now)
			if !needed {
				return s.Reminders.End(ctx, reminder)
			}
			return s.Tx.InTx(ctx, func(ctx context.Context) error { // Its commit wakes the jobs that send.
				if channel == notice.MailChannel {
					return s.Reminders.EndWithMail(ctx, reminder)
				}
				return s.Reminders.PushAgain(ctx, reminder, now.Add(notice.RemindEvery))
			})
		})
}

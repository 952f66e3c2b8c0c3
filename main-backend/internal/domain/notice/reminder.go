package notice

import (
	"time"

	"github.com/google/uuid"
)

const (
	// RemindEvery is the time between two pushes about a new order that nobody has seen.
	RemindEvery = 2 * time.Minute
	// mailAfter ends the reminders.
	mailAfter = 10 * time.Minute
)

// Reminder follows a new order until someone at the store has seen it.
type Reminder struct {
	// NoticeID is that of the owner's OrderReceived.
	NoticeID uuid.UUID
	PaidAt   time.Time
	DueAt    time.Time
	// Read says that the owner or a member has read the notice.
	Read bool
	// Waiting says that the order is still to be collected, and that nobody has accepted it by hand.
	Waiting bool
}

// Next returns the channel on which to remind now, and false if there is no more need.
func (r Reminder) Next(now time.Time) (Channel, bool) {
	switch {
	case r.Read || !r.Waiting:
		return "", false
	case now.Before(r.PaidAt.Add(mailAfter)):
		return PushChannel, true
	}
	return MailChannel, true
}

package push

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
)

const (
	usualLifetime    = 24 * time.Hour
	requiredLifetime = 7 * 24 * time.Hour
	// leastLifetime is for an order that is paid as its pickup ends.
	leastLifetime = 15 * time.Minute
)

// Message is one notice on its way to one device.
type Message struct {
	// DeviceID is zero if the notice is gone, or if the device is gone or is now another account's.
	DeviceID uuid.UUID
	To       Address
	Language account.Language
	Notice   notice.Notice
	// Reminder says that the notice has been pushed before.
	Reminder bool
	Wishes   notice.Wishes

	// HeldUntil and PickupEndsAt are those of the notice's order. The first is zero once it is no longer held.
	HeldUntil, PickupEndsAt time.Time
}

// TimeLeft returns how long the push service may keep the message for a device that is offline. With none left, it is not sent.
func (m Message) TimeLeft(now time.Time) time.Duration {
	if m.DeviceID == uuid.Nil || !m.Wishes.Allow(m.Notice, now) {
		return 0
	}
	return max(m.expiresAt(now).Sub(now), 0)
}

var aboutPickup = []notice.Kind{notice.OrderPaid, notice.OrderAccepted, notice.PickupStarted, notice.OrderReceived}

func (m Message) expiresAt(now time.Time) time.Time {
	switch n := m.Notice; {
	case n.Kind == notice.TurnStarted:
		return m.HeldUntil
	case n.Kind.Advert():
		return m.Wishes.Consent.AdvertEnds(n, now)
	case n.Kind.Required():
		return n.At.Add(requiredLifetime)
	case slices.Contains(aboutPickup, n.Kind):
		return n.At.Add(max(m.PickupEndsAt.Sub(n.At), leastLifetime))
	default:
		return n.At.Add(usualLifetime)
	}
}

// Urgent reports whether the message may wake a device that is saving its battery.
func (m Message) Urgent() bool { return !m.Notice.Kind.Advert() }

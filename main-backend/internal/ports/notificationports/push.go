package notificationports

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/platform/batch"
	"lastcall/platform/queue"
)

// Devices keeps the browsers and apps that get pushes.
type Devices interface {
	// Put gives a known address to this login, whoever had it. It keeps the account's push.MaxDevices latest devices.
	Put(ctx context.Context, accountID uuid.UUID, login account.LoginID, address push.Address, now time.Time) (push.Device, error)
	// List returns the latest first.
	List(ctx context.Context, accountID uuid.UUID) ([]push.Device, error)
	Remove(ctx context.Context, accountID, deviceID uuid.UUID) error
}

// Pushes is the queue of pushes.
type Pushes interface {
	// The store has no adverts. They wait in one of their own, so that they delay nothing else.
	queue.Store[push.Message]
	Adverts() queue.Store[push.Message]
}

// The final answers of a push service.
var (
	ErrDeviceGone  = errors.New("the device no longer takes pushes")
	ErrPushRefused = errors.New("the push was refused")
)

// Pusher hands a message to the device's push service.
type Pusher interface {
	Send(ctx context.Context, message push.Message, timeLeft time.Duration) error
}

// Reminders follows new orders. Notices.Queue starts one for each. A change does nothing if another replica has made it.
type Reminders interface {
	Due(ctx context.Context, now time.Time) batch.Backlog[notice.Reminder]
	// PushAgain goes to everyone who has the notice.
	PushAgain(ctx context.Context, reminder notice.Reminder, next time.Time) error
	// EndWithMail goes to the owner.
	EndWithMail(ctx context.Context, reminder notice.Reminder) error
	End(ctx context.Context, reminder notice.Reminder) error
}

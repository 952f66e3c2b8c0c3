package notificationports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
)

// Notices queues notices in the transaction that causes them, each with a push for every device of its reader.
type Notices interface {
	// Queue copies a notice to the store's members as its kind says. It also queues the mail of those that go by mail,
	// for accounts with a verified address.
	Queue(ctx context.Context, notices []notice.Notice) error
	// QueueForFollowers pushes and mails only to those who have agreed to adverts.
	QueueForFollowers(ctx context.Context, template notice.Notice) error
	// QueueForBuyers queues a notice and a mail for each sold order of the day that has the template's product,
	// unless the order already names all of the template's allergens.
	QueueForBuyers(ctx context.Context, day store.Day, template notice.Notice) error
}

// Inbox reads an account's notices. Each method that returns positions first gives one to the notices that lack it.
type Inbox interface {
	// Before returns the newest first. A position of zero is no bound.
	Before(ctx context.Context, accountID uuid.UUID, position int64, unreadOnly bool, limit int) ([]notice.Notice, error)
	// After returns the oldest first.
	After(ctx context.Context, accountID uuid.UUID, position int64, limit int) ([]notice.Notice, error)
	// WithNews returns the indexes of the readers for whom there is something after their position, or who have withdrawn or signed out.
	WithNews(ctx context.Context, readers []Reader) ([]int, error)
	MarkRead(ctx context.Context, accountID, noticeID uuid.UUID, now time.Time) error
	MarkAllRead(ctx context.Context, accountID uuid.UUID, now time.Time) error
	PruneBefore(ctx context.Context, cutOff time.Time) error
}

// Reader is an open event stream and how far it has come.
type Reader struct {
	AccountID uuid.UUID
	Login     account.LoginID
	Position  int64
}

// OfferAlerts is the queue of news for followers.
type OfferAlerts interface {
	Add(ctx context.Context, alerts []notice.Alert) error
	// PlanMarkdowns replaces the day's markdown alerts that are due after now.
	PlanMarkdowns(ctx context.Context, day store.DayID, alerts []notice.Alert, now time.Time) error
	Due(ctx context.Context, now time.Time) batch.Backlog[notice.Alert]
	// Take removes the alert, and reports false if another replica has done so.
	Take(ctx context.Context, id uuid.UUID) (bool, error)
	// StartQuietPeriod reports false if the offer is still in one for this kind of alert.
	StartQuietPeriod(ctx context.Context, alert notice.Alert, now, until time.Time) (bool, error)
	PruneQuietPeriods(ctx context.Context, now time.Time) error
}

package notification

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/page"
)

// Retention is how long notices are kept.
type Retention time.Duration

// Inbox is how an account reads its notices.
type Inbox struct {
	Clock     ports.Clock
	Inbox     notificationports.Inbox
	Retention Retention
}

// List returns the newest first.
func (s *Inbox) List(ctx context.Context, actor access.Actor, unreadOnly bool, request page.Request) (page.List[notice.Notice], error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return page.List[notice.Notice]{}, err
	}
	before, err := page.After[int64](request)
	if err != nil {
		return page.List[notice.Notice]{}, err
	}
	if before == nil {
		before = new(int64)
	}
	notices, err := s.Inbox.Before(ctx, actor.AccountID, *before, unreadOnly, request.Limit+1)
	if err != nil {
		return page.List[notice.Notice]{}, err
	}
	return page.Cut(request, notices, func(n notice.Notice) int64 { return n.Position })
}

// MarkRead marks one notice.
func (s *Inbox) MarkRead(ctx context.Context, actor access.Actor, noticeID uuid.UUID) error {
	if err := actor.Check(access.ReadNotices); err != nil {
		return err
	}
	return s.Inbox.MarkRead(ctx, actor.AccountID, noticeID, s.Clock.Now())
}

// MarkAllRead marks every notice.
func (s *Inbox) MarkAllRead(ctx context.Context, actor access.Actor) error {
	if err := actor.Check(access.ReadNotices); err != nil {
		return err
	}
	return s.Inbox.MarkAllRead(ctx, actor.AccountID, s.Clock.Now())
}

// Prune removes old notices.
func (s *Inbox) Prune(ctx context.Context) error {
	return s.Inbox.PruneBefore(ctx, s.Clock.Now().Add(-time.Duration(s.Retention)))
}

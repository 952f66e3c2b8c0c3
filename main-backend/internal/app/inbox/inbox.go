// Package inbox is how an account reads its notices: as a list, or live.
package inbox

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Retention is how long notices are kept.
type Retention time.Duration

// Service holds the use cases.
type Service struct {
	Clock     ports.Clock
	Inbox     ports.Inbox
	Retention Retention
}

// List returns the newest first.
func (s *Service) List(ctx context.Context, accountID uuid.UUID, unreadOnly bool, request page.Request) (page.List[notice.Notice], error) {
	before, err := page.After[int64](request)
	if err != nil {
		return page.List[notice.Notice]{}, err
	}
	if before == nil {
		before = new(int64)
	}
	notices, err := s.Inbox.Before(ctx, accountID, *before, unreadOnly, request.Limit+1)
	if err != nil {
		return page.List[notice.Notice]{}, err
	}
	return page.Cut(request, notices, func(n notice.Notice) int64 { return n.Position })
}

// MarkRead marks one notice.
func (s *Service) MarkRead(ctx context.Context, accountID, noticeID uuid.UUID) error {
	return s.Inbox.MarkRead(ctx, accountID, noticeID, s.Clock.Now())
}

// MarkAllRead marks every notice.
func (s *Service) MarkAllRead(ctx context.Context, accountID uuid.UUID) error {
	return s.Inbox.MarkAllRead(ctx, accountID, s.Clock.Now())
}

// Prune removes old notices.
func (s *Service) Prune(ctx context.Context) error {
	return s.Inbox.PruneBefore(ctx, s.Clock.Now().Add(-time.Duration(s.Retention)))
}

package integration

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/integrationports"
)

// Feed is how a system that cannot take webhooks, or has missed some, gets the events.
type Feed struct {
	Guard  *catalog.Guard
	Clock  ports.Clock
	Events integrationports.Events
}

// Read returns the events of the actor's stores that follow the cursor, oldest first.
func (s *Feed) Read(ctx context.Context, actor access.Actor, cursor string, limit int) (feed.Page, error) {
	grants, err := s.Guard.StoresWith(ctx, actor, access.ViewStoreOrders)
	if err != nil {
		return feed.Page{}, err
	}
	after, err := feed.ParseCursor(cursor)
	if err != nil {
		return feed.Page{}, err
	}
	storeIDs := grants.StoreIDs()
	span, err := s.spanWithNewsOf(ctx, storeIDs)
	if err != nil {
		return feed.Page{}, err
	}
	events, err := s.Events.Read(ctx, integrationports.Query{
		StoreIDs: storeIDs, PayoutsOf: grants.With(access.ViewStatements).StoreIDs(), After: after, UpTo: span.Head, Limit: limit + 1,
	})
	if err != nil {
		return feed.Page{}, err
	}
	// This comes after the reading, since pruning may have run just before that.
	if kept, err := s.Events.Span(ctx); err != nil || kept.Check(after) != nil {
		return feed.Page{}, cmp.Or(err, kept.Check(after))
	}
	for i, event := range events {
		events[i] = event.For(grants[event.StoreID])
	}
	return span.Cut(events, after, limit), nil
}

// spanWithNewsOf does not wait for the job that publishes, so a reader sees all that was committed before it asked.
func (s *Feed) spanWithNewsOf(ctx context.Context, storeIDs []uuid.UUID) (feed.Span, error) {
	waiting, err := s.Events.AnyUnpublished(ctx, storeIDs)
	if err == nil && waiting {
		err = s.Events.Publish(ctx, s.Clock.Now())
	}
	if err != nil {
		return feed.Span{}, err
	}
	return s.Events.Span(ctx)
}

// Prune removes old events.
func (s *Feed) Prune(ctx context.Context) error {
	return s.Events.PruneBefore(ctx, s.Clock.Now().Add(-feed.Retention))
}

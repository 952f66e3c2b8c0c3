package integrationhttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/webhooks"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

func (r *Routes) feedRoutes(g web.Group) {
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listStoreEvents", Pattern: "GET /seller/events", StrictQuery: true,
		Summary: "Read what has happened at your stores, oldest first"}, r.listEvents)
}

// StoreEvent is one thing that has happened at a store.
type StoreEvent struct {
	ID uuid.UUID `json:"id" format:"uuid" doc:"The webhook-id of its webhooks"`
	webhooks.EventBody
}

func presentEvent(event feed.Event) StoreEvent {
	return StoreEvent{ID: event.ID, EventBody: webhooks.Present(event)}
}

// StoreEvents is a page of a list that has no end.
type StoreEvents struct {
	Items      []StoreEvent `json:"items" nullable:"false"`
	NextCursor string       `json:"next_cursor" doc:"Keep it, also from an empty page, and send it as after"`
	HasMore    bool         `json:"has_more" doc:"Whether to ask again at once"`
}

type listEventsInput struct {
	After string `query:"after" maxLength:"1024" doc:"The next_cursor of the answer before. Without it, the feed starts 30 days ago"`
	Limit int    `query:"limit" default:"100" minimum:"1" maximum:"100" doc:"Items per page"`
}

func (r *Routes) listEvents(ctx context.Context, in *listEventsInput) (StoreEvents, error) {
	read, err := r.Feed.Read(ctx, httpapi.Actor(ctx), in.After, in.Limit)
	return StoreEvents{Items: convert.Slice(read.Events, presentEvent), NextCursor: read.Next.Cursor(), HasMore: read.More}, err
}

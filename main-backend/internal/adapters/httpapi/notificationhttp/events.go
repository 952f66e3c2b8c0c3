package notificationhttp

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

// heartbeat keeps proxies from closing a quiet stream, and is how a client that has left is noticed.
const heartbeat = 15 * time.Second

// refusals end a stream quietly: its reader has signed out, or no longer works at the store.
var refusals = []fault.Kind{fault.KindUnauthenticated, fault.KindForbidden, fault.KindNotFound}

type streamEventsInput struct {
	LastEventID string    `header:"Last-Event-ID" pattern:"^[0-9]{1,18}$" doc:"Resume after this event"`
	After       string    `query:"after" pattern:"^[0-9]{1,18}$" doc:"The same, for a first connection. Without either, only new notices come"`
	CandlesOf   uuid.UUID `query:"candles_of" format:"uuid" doc:"A store of yours, whose changed minutes also come, as candles events"`
}

type eventStream struct {
	feed *notification.Feed
	// candles is nil unless they were asked for.
	candles httpapi.CandleFeed
}

func (r *Routes) streamEvents(ctx context.Context, in *streamEventsInput) (_ web.Stream, err error) {
	var after *int64
	if position, err := strconv.ParseInt(cmp.Or(in.LastEventID, in.After), 10, 64); err == nil {
		after = &position
	}
	var stream eventStream
	if stream.feed, err = r.Streams.Open(ctx, httpapi.Actor(ctx), after); err != nil {
		return web.Stream{}, err
	}
	if in.CandlesOf != uuid.Nil {
		if stream.candles, err = r.Candles.FollowCandles(ctx, in.CandlesOf); err != nil {
			stream.feed.Close()
			return web.Stream{}, err
		}
	}
	return web.Stream{Write: func(ctx context.Context, w io.Writer) error {
		defer stream.feed.Close()
		if err := stream.write(ctx, w); ctx.Err() == nil && !slices.Contains(refusals, fault.KindOf(err)) {
			return err
		}
		return nil
	}}, nil
}

// write opens with the feed's position, so that a client which reconnects before any notice still misses none.
func (s eventStream) write(ctx context.Context, w io.Writer) error {
	_, err := fmt.Fprintf(w, "retry: 1000\nid: %d\nevent: ready\ndata: {}\n\n", s.feed.Position())
	beat := time.Tick(heartbeat)
	var revisions <-chan int64
	if s.candles != nil {
		defer s.candles.Close()
		revisions = s.candles.Revisions()
	}
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-beat:
			_, err = io.WriteString(w, ":\n\n")
		case <-s.feed.News:
			err = s.writeNotices(ctx, w)
		case revision := <-revisions:
			err = s.candles.Write(ctx, w, revision)
		}
	}
	return err
}

func (s eventStream) writeNotices(ctx context.Context, w io.Writer) error {
	notices, reader, err := s.feed.Next(ctx)
	for i := 0; i < len(notices) && err == nil; i++ {
		err = httpapi.WriteEvent(w, fmt.Sprintf("id: %d\nevent: notice", notices[i].Position), presentNotice(notices[i], reader.Language))
	}
	return err
}

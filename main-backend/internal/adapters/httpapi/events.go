package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

// heartbeat keeps proxies from closing a quiet stream, and is how a client that has left is noticed.
const heartbeat = 15 * time.Second

type streamEventsInput struct {
	LastEventID string `header:"Last-Event-ID" pattern:"^[0-9]{1,18}$" doc:"Resume after this event"`
	After       string `query:"after" pattern:"^[0-9]{1,18}$" doc:"The same, for a first connection. Without either, only new notices come"`
}

func (a *API) streamEvents(ctx context.Context, in *streamEventsInput) (web.Stream, error) {
	var after *int64
	if position, err := strconv.ParseInt(cmp.Or(in.LastEventID, in.After), 10, 64); err == nil {
		after = &position
	}
	feed, err := a.Live.Open(ctx, callerID(ctx), after)
	return web.Stream{Write: func(ctx context.Context, w io.Writer) error {
		defer feed.Close()
		if err := writeEvents(ctx, w, feed); ctx.Err() == nil && !errors.Is(err, account.ErrInactive) {
			return err
		}
		return nil
	}}, err
}

// writeEvents opens with the feed's position, so that a client which reconnects before any notice still misses none.
func writeEvents(ctx context.Context, w io.Writer, feed *inbox.Feed) error {
	_, err := fmt.Fprintf(w, "retry: 1000\nid: %d\nevent: ready\ndata: {}\n\n", feed.Position())
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-beat.C:
			_, err = io.WriteString(w, ":\n\n")
		case <-feed.News:
			err = writeNotices(ctx, w, feed)
		}
	}
	return err
}

func writeNotices(ctx context.Context, w io.Writer, feed *inbox.Feed) error {
	notices, reader, err := feed.Next(ctx)
	if err != nil {
		return err
	}
	for _, n := range notices {
		data, err := json.Marshal(presentNotice(n, reader.Language))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "id: %d\nevent: notice\ndata: %s\n\n", n.Position, data); err != nil {
			return err
		}
	}
	return nil
}

package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/charts"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

// heartbeat keeps proxies from closing a quiet stream, and is how a client that has left is noticed.
const heartbeat = 15 * time.Second

type streamEventsInput struct {
	LastEventID string    `header:"Last-Event-ID" pattern:"^[0-9]{1,18}$" doc:"Resume after this event"`
	After       string    `query:"after" pattern:"^[0-9]{1,18}$" doc:"The same, for a first connection. Without either, only new notices come"`
	CandlesOf   uuid.UUID `query:"candles_of" format:"uuid" doc:"A store of yours, whose changed minutes also come, as candles events"`
}

type eventStream struct {
	feed *inbox.Feed
	// candles is nil unless they were asked for.
	candles *charts.Watch
}

func (a *API) streamEvents(ctx context.Context, in *streamEventsInput) (_ web.Stream, err error) {
	var after *int64
	if position, err := strconv.ParseInt(cmp.Or(in.LastEventID, in.After), 10, 64); err == nil {
		after = &position
	}
	var stream eventStream
	if stream.feed, err = a.Live.Open(ctx, callerID(ctx), callerLogin(ctx), after); err != nil {
		return web.Stream{}, err
	}
	if in.CandlesOf != uuid.Nil {
		if stream.candles, err = a.LiveCharts.Open(ctx, store.Claim{SellerID: callerID(ctx), StoreID: in.CandlesOf}); err != nil {
			stream.feed.Close()
			return web.Stream{}, err
		}
	}
	return web.Stream{Write: func(ctx context.Context, w io.Writer) error {
		defer stream.feed.Close()
		if err := stream.write(ctx, w); ctx.Err() == nil && fault.KindOf(err) != fault.KindUnauthenticated {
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
		revisions = s.candles.News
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
			err = s.writeCandles(ctx, w, revision)
		}
	}
	return err
}

func (s eventStream) writeNotices(ctx context.Context, w io.Writer) error {
	notices, reader, err := s.feed.Next(ctx)
	for i := 0; i < len(notices) && err == nil; i++ {
		err = writeEvent(w, fmt.Sprintf("id: %d\nevent: notice", notices[i].Position), presentNotice(notices[i], reader.Language))
	}
	return err
}

// minuteEvent replaces all that a client has for the minute. It has no id: after a reconnect, a client lists the candles.
type minuteEvent struct {
	Start   time.Time            `json:"start"`
	Candles map[uuid.UUID]Candle `json:"candles"`
}

func (s eventStream) writeCandles(ctx context.Context, w io.Writer, revision int64) error {
	minutes, err := s.candles.Next(ctx, revision)
	for i := 0; i < len(minutes) && err == nil; i++ {
		event := minuteEvent{Start: minutes[i].Start.UTC(), Candles: map[uuid.UUID]Candle{}}
		for productID, bar := range minutes[i].Bars {
			event.Candles[productID] = presentCandle(bar)
		}
		err = writeEvent(w, "event: candles", event)
	}
	return err
}

func writeEvent(w io.Writer, head string, data any) error {
	encoded, err := json.Marshal(data)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, encoded)
	}
	return err
}

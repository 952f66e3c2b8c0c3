package insightshttp

import (
	"context"
	"io"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/insights"
)

// FollowCandles implements httpapi.CandleFeeds.
func (r *Routes) FollowCandles(ctx context.Context, storeID uuid.UUID) (httpapi.CandleFeed, error) {
	watch, err := r.LiveCharts.Open(ctx, httpapi.Actor(ctx), storeID)
	return candleFeed{watch}, err
}

type candleFeed struct{ *insights.Watch }

func (f candleFeed) Revisions() <-chan int64 { return f.News }

// minuteEvent replaces all that a client has for the minute. It has no id: after a reconnect, a client lists the candles.
type minuteEvent struct {
	Start   time.Time            `json:"start"`
	Candles map[uuid.UUID]Candle `json:"candles"`
}

func (f candleFeed) Write(ctx context.Context, w io.Writer, revision int64) error {
	minutes, err := f.Next(ctx, revision)
	for i := 0; i < len(minutes) && err == nil; i++ {
		event := minuteEvent{Start: minutes[i].Start.UTC(), Candles: map[uuid.UUID]Candle{}}
		for productID, bar := range minutes[i].Bars {
			event.Candles[productID] = presentCandle(bar)
		}
		err = httpapi.WriteEvent(w, "event: candles", event)
	}
	return err
}

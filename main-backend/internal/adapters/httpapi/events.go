package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/google/uuid"
)

// CandleFeeds adds a store's live candles to an account's event stream, which belongs to another context.
type CandleFeeds interface {
	FollowCandles(ctx context.Context, storeID uuid.UUID) (CandleFeed, error)
}

// CandleFeed is one stream's candles.
type CandleFeed interface {
	// Revisions gets a value when candles have changed. Pass it to Write.
	Revisions() <-chan int64
	Write(ctx context.Context, w io.Writer, revision int64) error
	Close()
}

// WriteEvent writes a server-sent event. The head has its lines before the data.
func WriteEvent(w io.Writer, head string, data any) error {
	encoded, err := json.Marshal(data)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, encoded)
	}
	return err
}

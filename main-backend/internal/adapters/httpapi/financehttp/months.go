package financehttp

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"sync"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/spreadsheet"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/platform/web"
)

const (
	// closeTimeout allows for a listing of every store's account at PortOne.
	closeTimeout = time.Hour
	// keepAliveEvery keeps a proxy from ending an answer that waits for PortOne.
	keepAliveEvery = 10 * time.Second
)

func (r *Routes) monthRoutes(g web.Group) {
	const month = "GET /finance/months/{month}"
	web.JSON(g, web.Route{ID: "listJournal", Pattern: "GET /stores/{store_id}/journal", Summary: "List a store's entries in the journal, newest first"}, r.listJournal)
	web.Streamed(g, web.Route{ID: "exportMonth", Pattern: month + ".csv", Summary: "Download each store's figures for a month"}, "text/csv", r.exportMonth)
	web.StreamedJSON[MonthClose](g, web.Route{ID: "closeMonth", Pattern: month, Timeout: closeTimeout,
		Summary: "Get each store's figures for a month, and what differs from PortOne"}, r.closeMonth)
}

type monthInput struct {
	Month string `path:"month" maxLength:"16" example:"2026-03" doc:"In Korea"`
}

func (r *Routes) exportMonth(ctx context.Context, in *monthInput) (web.Stream, error) {
	month, err := r.Months.Open(ctx, httpapi.Actor(ctx), in.Month)
	if err != nil {
		return web.Stream{}, err
	}
	return web.Stream{
		Filename: "month-" + string(month.Month) + ".csv",
		Write:    func(ctx context.Context, w io.Writer) error { return spreadsheet.Month(w, month.Stores(ctx)) },
	}, nil
}

func (r *Routes) closeMonth(ctx context.Context, in *monthInput) (web.Stream, error) {
	month, err := r.Months.Open(ctx, httpapi.Actor(ctx), in.Month)
	return web.Stream{Write: func(ctx context.Context, w io.Writer) error { return writeMonth(ctx, bufio.NewWriter(w), month) }}, err
}

// writeMonth writes a MonthClose without holding its stores. An error in writing shows at the next one.
func writeMonth(ctx context.Context, w *bufio.Writer, month *finance.Close) error {
	defer collectOften()()
	_, _ = w.WriteString(`{"stores":[`)
	separator, encoder := "", json.NewEncoder(w)
	for shop, err := range month.Stores(ctx) {
		if err != nil {
			return err
		}
		_, _ = w.WriteString(separator)
		if err := encoder.Encode(presentMonthStore(shop)); err != nil {
			return err
		}
		separator = ","
	}

	stop := keepAlive(w)
	comparison, complete, err := month.Compare(ctx)
	if stop(); err != nil {
		return err
	}
	rest, err := json.Marshal(presentMonth(month, comparison, complete))
	if err != nil {
		return err
	}
	_, _ = w.WriteString("],")
	_, _ = w.Write(rest[len("{"):])
	return w.Flush()
}

// keepAlive writes line breaks, which JSON ignores, until it is stopped.
func keepAlive(w *bufio.Writer) (stop func()) {
	done := make(chan struct{})
	var writing sync.WaitGroup
	writing.Go(func() {
		for w.WriteByte('\n') == nil && w.Flush() == nil {
			select {
			case <-done:
				return
			case <-time.After(keepAliveEvery):
			}
		}
	})
	return func() {
		close(done)
		writing.Wait()
	}
}

package finance

import (
	"bytes"
	"context"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/batch"
	"lastcall/platform/fault"
)

// listedAfter is for how long after a month PortOne's listing is read, which has each payment at its last change.
// One that has changed even later is asked about by itself, if the journal has it.
const listedAfter = 35 * 24 * time.Hour

// comparison holds a month against PortOne, a page at a time.
type comparison struct {
	*Months

	mu     sync.Mutex
	result *closing.Comparison
	// seen has the payments that have been compared.
	seen     *idSet
	unlisted atomic.Bool
}

// Compare follows Stores. It reports whether PortOne could be asked about everything; what it could not is among the differences.
func (c *Close) Compare(ctx context.Context) (_ *closing.Comparison, complete bool, _ error) {
	run := comparison{Months: c.months, result: closing.Compare(c.Span, c.totals), seen: newIDSet()}
	err := run.compareListed(ctx)
	if err == nil {
		err = batch.Join(batch.Each(ctx, c.active, storesAtOnce, run.compareUnlisted)...)
	}
	if run.seen = nil; err == nil {
		err = run.compareTransfers(ctx, c.Month)
	}
	if err != nil && (ctx.Err() != nil || fault.KindOf(err) != fault.KindUnavailable) {
		return nil, false, err
	}
	run.result.Finish(err == nil)
	unverified := slices.ContainsFunc(run.result.Differences, func(d closing.Difference) bool { return d.Cause == closing.Unverified })
	return run.result, err == nil && !unverified && !run.unlisted.Load(), nil
}

func (c *comparison) compareListed(ctx context.Context) error {
	for after := uuid.Nil; ; {
		holders, err := c.Books.Stores(ctx, after, storesPerBatch)
		if err != nil || len(holders) == 0 {
			return err
		}
		if failures := batch.Each(ctx, holders, storesAtOnce, c.compareListing); len(failures) > 0 {
			return failures[0]
		}
		after = holders[len(holders)-1]
	}
}

func (c *comparison) compareListing(ctx context.Context, holder uuid.UUID) error {
	mark, err := c.Installation.PaymentMark(ctx)
	if err != nil {
		return err
	}
	period := audit.Period{From: c.result.Span.From, To: c.result.Span.Until.Add(listedAfter)}
	for cursor := ""; ; {
		page, err := c.Books.Listed(ctx, holder, period, mark, cursor)
		if err != nil {
			return err
		}
		if page.Obstacle == audit.GatewayUnavailable {
			c.unlisted.Store(true)
		}
		if err := c.compare(ctx, page.Books); err != nil || page.NextCursor == "" {
			return err
		}
		cursor = page.NextCursor
	}
}

func (c *comparison) compareUnlisted(ctx context.Context, storeID uuid.UUID) error {
	for ids, err := range c.Records.Payments(ctx, storeID, c.result.Span) {
		if err != nil {
			return err
		}
		for some := range slices.Chunk(c.unseen(ids), namedAtOnce) {
			page, err := c.Books.Named(ctx, storeID, some)
			if err == nil {
				err = c.compare(ctx, page.Books)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *comparison) unseen(ids []string) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), c.seen.has)
}

func (c *comparison) compare(ctx context.Context, books []audit.Book) error {
	ids := make([]string, len(books))
	for i, book := range books {
		ids[i] = book.PaymentID
	}
	booked, err := c.Entries.Of(ctx, ids...)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, book := range books {
		if !c.seen.has(book.PaymentID) && c.result.Concerns(book, booked[book.PaymentID]) {
			c.seen.add(book.PaymentID)
			c.result.AddPayment(book, booked[book.PaymentID])
		}
	}
	return nil
}

// compareTransfers takes every day of the month, since people can enter transfers in the console, and the earlier dates that were paid in it.
func (c *comparison) compareTransfers(ctx context.Context, month calendar.Month) error {
	paid, err := c.Records.WeeksPaid(ctx, c.result.Span)
	if err != nil {
		return err
	}
	ofMonth := month.Dates()
	dates := slices.Clone(ofMonth)
	for _, week := range paid {
		dates = append(dates, week.Next().Monday())
	}
	slices.Sort(dates)
	for _, date := range slices.Compact(dates) {
		if err := c.compareDate(ctx, date, slices.Contains(ofMonth, date)); err != nil {
			return err
		}
	}
	return nil
}

// compareDate goes through the date's payouts and PortOne's transfers side by side, in the order of their stores.
func (c *comparison) compareDate(ctx context.Context, date calendar.Date, inMonth bool) error {
	listed, err := c.Transfers.ListTransfers(ctx, nil, []calendar.Date{date})
	if err != nil {
		return err
	}
	slices.SortStableFunc(listed, func(a, b statement.Transfer) int { return bytes.Compare(a.StoreID[:], b.StoreID[:]) })
	if week, isMonday := calendar.WeekBefore(date); isMonday {
		for payouts, err := range c.Payouts.OfWeek(ctx, week) {
			if err != nil {
				return err
			}
			last := payouts[len(payouts)-1].StoreID
			reached := sort.Search(len(listed), func(i int) bool { return bytes.Compare(listed[i].StoreID[:], last[:]) > 0 })
			c.result.AddTransfers(inMonth, payouts, listed[:reached])
			listed = listed[reached:]
		}
	}
	c.result.AddTransfers(inMonth, nil, listed)
	return nil
}

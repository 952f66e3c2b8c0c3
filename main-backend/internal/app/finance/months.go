package finance

import (
	"context"
	"iter"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Months shows operators the journal, and closes a month.
type Months struct {
	Clock        ports.Clock
	Entries      financeports.Journal
	Records      financeports.Months
	Import       financeports.JournalImport
	Payouts      financeports.Payouts
	Books        financeports.Books
	Transfers    financeports.Transfers
	Installation orderingports.Installation
}

// Journal returns a store's entries, newest first.
func (s *Months) Journal(ctx context.Context, actor access.Actor, storeID uuid.UUID, request page.Request) (page.List[journal.Entry], error) {
	if err := actor.Check(access.ManageFinance); err != nil {
		return page.List[journal.Entry]{}, err
	}
	return s.Entries.OfStore(ctx, storeID, request)
}

// Close is a month, to be read later: first its stores, and then its differences.
type Close struct {
	Month calendar.Month
	// Span ends at the present for a month that is not over.
	Span closing.Span
	// Final is whether its figures can no longer change.
	Final bool

	months  *Months
	opening money.KRW
	totals  journal.Figures
	// active are the stores that have entries in it.
	active []uuid.UUID
}

// Open refuses now whatever can be refused, so that an answer which has begun has no reason to fail.
func (s *Months) Open(ctx context.Context, actor access.Actor, typed string) (*Close, error) {
	if err := actor.Check(access.ManageFinance); err != nil {
		return nil, err
	}
	month, err := calendar.ParseMonth(typed)
	if err != nil {
		return nil, fault.Invalid("month", "%s", err)
	}
	_, importing, err := s.Import.Progress(ctx)
	c := &Close{Month: month, Final: !importing, months: s}
	if c.Span.From, c.Span.Until = month.Bounds(); s.Clock.Now().Before(c.Span.Until) {
		c.Final, c.Span.Until = false, s.Clock.Now().Add(time.Millisecond)
	}
	return c, err
}

// Stores goes through the stores once, and adds them up.
func (c *Close) Stores(ctx context.Context) iter.Seq2[closing.Store, error] {
	return func(yield func(closing.Store, error) bool) {
		for shop, err := range c.months.Records.Stores(ctx, c.Span) {
			c.opening, c.totals = c.opening+shop.Opening, c.totals.With(shop.Sums...)
			if len(shop.Sums) > 0 {
				c.active = append(c.active, shop.ID)
			}
			if !yield(shop, err) {
				return
			}
		}
	}
}

// Totals returns the sums of the stores.
func (c *Close) Totals() (opening money.KRW, figures journal.Figures) { return c.opening, c.totals }

package payments

import (
	"context"
	"slices"
	"sync"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/fault"
)

const fetchesAtOnce = 16

// Named asks PortOne about each of the payments. It reads the records first, so one that is ahead of PortOne is truly wrong.
func (s *Books) Named(ctx context.Context, storeID uuid.UUID, paymentIDs []string) (BookPage, error) {
	records, err := s.records(ctx, paymentIDs)
	if err != nil {
		return BookPage{}, err
	}
	accounts, err := s.Merchants.OpenTo(ctx, storeID)
	if err != nil {
		return BookPage{}, err
	}
	entries, asking := make([]BookEntry, len(paymentIDs)), questions{Books: s, accounts: accounts, obstacles: map[merchant.Ref]Obstacle{}}
	fetches, ctx := errgroup.WithContext(ctx)
	fetches.SetLimit(fetchesAtOnce)
	for i, id := range paymentIDs {
		var recorded bool
		if entries[i].Record, recorded = records[id]; !recorded {
			entries[i].Record = noRecord(storeID, id)
		}
		fetches.Go(func() error {
			return fault.Contain(func() error { return asking.ask(ctx, &entries[i]) })
		})
	}
	page := BookPage{Entries: entries}
	err = fetches.Wait()
	for _, obstacle := range asking.obstacles {
		page.Obstacle = max(page.Obstacle, obstacle)
	}
	return page, err
}

// questions leaves an account alone once it has failed.
type questions struct {
	*Books
	accounts []merchant.Account

	mu        sync.Mutex
	obstacles map[merchant.Ref]Obstacle
}

func (q *questions) ask(ctx context.Context, entry *BookEntry) error {
	pinned, accounts := entry.Record.Merchant, q.accounts
	if pinned.PortOneStoreID != "" {
		accounts = slices.DeleteFunc(slices.Clone(accounts), func(a merchant.Account) bool { return a.Ref != pinned })
	}
	q.mu.Lock()
	_, failed := q.obstacles[pinned]
	q.mu.Unlock()
	if entry.Erased = len(accounts) == 0; entry.Erased || failed {
		return nil
	}
	_, seen, err := q.Lookup.Search(ctx, accounts, entry.Record.ID)
	if err == nil {
		entry.Gateway, entry.Slack = &seen, q.Config.Slack(accounts[0].ActiveAt, q.Clock.Now())
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.obstacles[pinned], err = obstacleOf(ctx, err)
	return err
}

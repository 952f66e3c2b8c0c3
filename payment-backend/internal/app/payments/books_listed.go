package payments

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
)

const listedPerPage = 500

var errPageFull = errors.New("the page is full")

// Cursor is a place in the listings of a store's accounts.
type Cursor struct {
	PortOneStoreID string
	// From is on PortOne's clock, and zero for the start of the period.
	From time.Time
}

// Listed returns the store's payments that PortOne lists as changed in the period, some on more than one page.
// The oldest store of a shared account gets those of all. One without a record counts if its id starts with the mark. The records are read after the listing, and so may look ahead of it.
func (s *Books) Listed(ctx context.Context, storeID uuid.UUID, period Period, mark string, cursor Cursor) (page BookPage, err error) {
	accounts, err := s.Merchants.ToList(ctx, storeID)
	accounts = slices.DeleteFunc(accounts, func(a merchant.Account) bool { return a.PortOneStoreID < cursor.PortOneStoreID })
	slices.SortFunc(accounts, func(a, b merchant.Account) int { return strings.Compare(a.PortOneStoreID, b.PortOneStoreID) })
	from, until := s.inRealTime(period)
	if err != nil || len(accounts) == 0 || !from.Before(until) {
		return BookPage{}, err
	}
	if cursor.From.After(from) {
		from = cursor.From
	}

	listed, resumeAt, err := s.list(ctx, accounts[0], from, until)
	if page.Obstacle, err = obstacleOf(ctx, s.Lookup.Note(ctx, accounts[0], err)); err != nil {
		return BookPage{}, err
	}
	if !resumeAt.IsZero() {
		page.Next = Cursor{PortOneStoreID: accounts[0].PortOneStoreID, From: resumeAt}
	} else if len(accounts) > 1 {
		page.Next = Cursor{PortOneStoreID: accounts[1].PortOneStoreID}
	}

	ids := slices.Sorted(maps.Keys(listed))
	records, err := s.records(ctx, ids)
	for _, id := range ids {
		record, recorded := records[id]
		switch seen := listed[id]; {
		case seen.Status == payment.GatewayUnknown: // It is left to a question of its own.
		case recorded && accounts[0].Lists(record.Merchant):
			page.Entries = append(page.Entries, BookEntry{Record: record, Gateway: &seen, Slack: s.Config.Slack(accounts[0].ActiveAt, s.Clock.Now())})
		case !recorded && mark != "" && strings.HasPrefix(id, mark) && seen.Charged > 0:
			page.Entries = append(page.Entries, BookEntry{Record: noRecord(storeID, id), Gateway: &seen})
		}
	}
	return page, err
}

// list returns about a page, and where to resume if more may follow.
func (s *Books) list(ctx context.Context, account merchant.Account, from, until time.Time) (_ map[string]payment.Snapshot, resumeAt time.Time, _ error) {
	listed := map[string]payment.Snapshot{}
	err := s.Gateway.ListChanged(ctx, account, from, until, func(snapshots []payment.Snapshot) error {
		for _, seen := range snapshots {
			listed[seen.PaymentID], resumeAt = seen, seen.ChangedAt.Add(-time.Millisecond)
		}
		if len(listed) >= listedPerPage && resumeAt.After(from) {
			return errPageFull
		}
		return nil
	})
	if errors.Is(err, errPageFull) {
		return listed, resumeAt, nil
	}
	return listed, time.Time{}, err
}

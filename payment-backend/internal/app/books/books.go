// Package books lays each payment's record beside PortOne's, for the audit.
package books

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"lastcall/payment-backend/internal/app/lookup"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

const concurrency = 16

// Entry is one payment.
type Entry struct {
	Record ports.AgedPayment
	// Gateway is nil when there is no working secret to ask with.
	Gateway *payment.Snapshot
	// Erased is whether the store has left, and its secrets have been erased.
	Erased bool
}

// Service holds the use case.
type Service struct {
	Payments  ports.Payments
	Merchants ports.Merchants
	Lookup    *lookup.Service
}

// After reads the records first and PortOne second, so a record that is ahead of PortOne is truly wrong.
func (s *Service) After(ctx context.Context, paymentID string, limit int) (entries []Entry, more bool, err error) {
	records, err := s.Payments.After(ctx, paymentID, limit+1)
	if err != nil {
		return nil, false, err
	}
	entries = make([]Entry, min(len(records), limit))
	fetches, ctx := errgroup.WithContext(ctx)
	fetches.SetLimit(concurrency)
	for i := range entries {
		entries[i].Record = records[i]
		fetches.Go(func() error {
			return fault.Contain(func() error { return s.ask(ctx, &entries[i]) })
		})
	}
	return entries, len(records) > limit, fetches.Wait()
}

func (s *Service) ask(ctx context.Context, entry *Entry) error {
	account, err := s.Merchants.Get(ctx, entry.Record.Merchant)
	if entry.Erased = fault.KindOf(err) == fault.KindNotFound; entry.Erased {
		return nil
	}
	if err != nil {
		return err
	}
	seen, err := s.Lookup.Fetch(ctx, account, entry.Record.ID)
	if errors.Is(err, merchant.ErrRejected) {
		return nil
	}
	entry.Gateway = &seen
	return err
}

package payments

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// BookEntry is one payment.
type BookEntry struct {
	// Record has only its ids if the payment has none.
	Record ports.AgedPayment
	// Gateway is nil if PortOne could not be asked.
	Gateway *payment.Snapshot
	// Erased is whether the store has left, and its secrets have been erased.
	Erased bool
	// Slack is how much later than usual the record may follow PortOne, because its account is idle.
	Slack time.Duration
}

// Obstacle is why PortOne could not be asked about some of a store's payments.
type Obstacle string

// The obstacles.
const (
	CredentialsRejected Obstacle = "credentials_rejected"
	GatewayUnavailable  Obstacle = "gateway_unavailable"
)

// BookPage is some of a store's payments.
type BookPage struct {
	Entries  []BookEntry
	Obstacle Obstacle
	// Next is zero after the last page of a listing.
	Next Cursor
}

// Period is in business time. A zero bound is open.
type Period struct{ From, To time.Time }

// Books puts each payment's record beside PortOne's, for the audit.
type Books struct {
	Books     ports.Books
	Merchants ports.Merchants
	Gateway   ports.Gateway
	Lookup    *merchants.Lookup
	Clock     ports.Clock
	Config    ReconciliationConfig
}

// Stores returns the next stores that have payment info.
func (s *Books) Stores(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return s.Books.Stores(ctx, after, limit)
}

// Changed names the store's payments whose record changed in the period.
func (s *Books) Changed(ctx context.Context, storeID uuid.UUID, period Period) ([]ports.Change, error) {
	from, until := s.inRealTime(period)
	return s.Books.Changed(ctx, storeID, from, until)
}

func (s *Books) inRealTime(period Period) (from, until time.Time) {
	ahead := s.Clock.Now().Sub(s.Clock.Real()).Round(time.Second)
	from, until = time.Unix(0, 0), s.Clock.Real()
	if period.From.Add(-ahead).After(from) {
		from = period.From.Add(-ahead)
	}
	if !period.To.IsZero() && period.To.Add(-ahead).Before(until) {
		until = period.To.Add(-ahead)
	}
	return from, until
}

// obstacleOf tells one store's trouble, which the audit names, from an error that ends it.
func obstacleOf(ctx context.Context, err error) (Obstacle, error) {
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, merchant.ErrRejected):
		return CredentialsRejected, nil
	case fault.KindOf(err) == fault.KindUnavailable:
		return GatewayUnavailable, nil
	}
	return "", err
}

func (s *Books) records(ctx context.Context, ids []string) (map[string]ports.AgedPayment, error) {
	found, err := s.Books.Named(ctx, ids)
	records := make(map[string]ports.AgedPayment, len(found))
	for _, record := range found {
		records[record.ID] = record
	}
	return records, err
}

func noRecord(storeID uuid.UUID, paymentID string) ports.AgedPayment {
	return ports.AgedPayment{State: payment.State{ID: paymentID, StoreID: storeID}}
}

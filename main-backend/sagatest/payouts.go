package sagatest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/financeports"
)

type payoutRow struct {
	statement.Payout
	claimedAt time.Time
}

type storedPayouts struct {
	financeports.Payouts
	*books
}

func (s storedPayouts) all() (all []statement.Payout) {
	for _, row := range s.payouts {
		row.StoreSuspended = s.shop.Status == store.Suspended
		all = append(all, row.Payout)
	}
	return all
}

func (s storedPayouts) index(key statement.Key) int {
	return slices.IndexFunc(s.payouts, func(row payoutRow) bool { return row.Key == key })
}

func (s storedPayouts) Get(_ context.Context, key statement.Key) (statement.Payout, error) {
	if i := s.index(key); i >= 0 {
		return s.all()[i], nil
	}
	return statement.Payout{Key: key}, nil
}

func (s storedPayouts) Save(_ context.Context, payout statement.Payout, _ time.Time) error {
	switch i := s.index(payout.Key); {
	case payout.Amount < 0:
		return fmt.Errorf("payout %s is negative", payout.ID())
	case i >= 0:
		s.payouts[i].Payout = payout
	default:
		s.payouts = append(s.payouts, payoutRow{Payout: payout})
	}
	return nil
}

func (s storedPayouts) OfStore(context.Context, uuid.UUID) ([]statement.Payout, error) {
	return s.all(), nil
}

func (s storedPayouts) ClaimToSend(_ context.Context, now time.Time, _ int) ([]statement.Payout, error) {
	return s.claim(now, func(p statement.Payout) bool {
		return (p.Unsent() || p.Status == statement.Sending) && !p.StoreSuspended
	}), nil
}

func (s storedPayouts) ClaimToFollow(_ context.Context, now time.Time, _ int) ([]statement.Payout, error) {
	return s.claim(now, func(p statement.Payout) bool {
		return p.Transferred || p.Status == statement.Sending && p.StoreSuspended
	}), nil
}

// claim gives the one that has waited longest, so that a pass runs in one order. It has no lease, so any replica may overtake another.
func (s storedPayouts) claim(now time.Time, matches func(statement.Payout) bool) []statement.Payout {
	all, next := s.all(), -1
	for i, p := range all {
		if !p.Finished() && matches(p) && (next < 0 || s.payouts[i].claimedAt.Before(s.payouts[next].claimedAt)) {
			next = i
		}
	}
	if next < 0 {
		return nil
	}
	s.payouts[next].claimedAt = now
	return all[next : next+1]
}

// untold and unalerted take news that has no bearing on the money.
type untold struct{ financeports.Sellers }

func (untold) StatementIssued(context.Context, store.State, statement.Statement, time.Time) error {
	return nil
}

func (untold) PayoutFailed(context.Context, store.State, statement.Payout, time.Time) error {
	return nil
}

func (untold) PayoutChanged(context.Context, statement.Payout, statement.Payout, time.Time) error {
	return nil
}

type unalerted struct{ financeports.OperatorAlerts }

func (unalerted) PayoutFailed(context.Context, statement.Payout) {}

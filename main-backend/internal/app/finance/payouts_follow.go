package finance

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/batch"
)

const followedAtOnce = 50

// FollowSent asks PortOne what has become of the transfers. It sends no webhook for them.
func (s *Payouts) FollowSent(ctx context.Context) error {
	var failures []error
	for {
		payouts, err := s.Payouts.ClaimToFollow(ctx, s.Clock.Now(), followedAtOnce)
		if err != nil || len(payouts) == 0 {
			return batch.Join(append(failures, err)...)
		}
		listed, err := s.listed(ctx, payouts...)
		if err != nil {
			return batch.Join(append(failures, err)...)
		}
		failures = append(failures, batch.Each(ctx, payouts, storesAtOnce, func(ctx context.Context, payout statement.Payout) error {
			_, err := s.follow(ctx, payout, listed)
			return naming(payout, err)
		})...)
		if len(payouts) < followedAtOnce {
			return batch.Join(failures...)
		}
	}
}

func (s *Payouts) listed(ctx context.Context, payouts ...statement.Payout) ([]statement.Transfer, error) {
	var storeIDs []uuid.UUID
	var dates []calendar.Date
	for _, payout := range payouts {
		storeIDs, dates = append(storeIDs, payout.StoreID), append(dates, payout.Date())
	}
	slices.Sort(dates)
	return s.Transfers.ListTransfers(ctx, storeIDs, slices.Compact(dates))
}

// follow takes a listing that was read after the payout. It is believed only if the payout has not changed since.
func (s *Payouts) follow(ctx context.Context, payout statement.Payout, listed []statement.Transfer) (statement.Payout, error) {
	seen, isListed := payout.Among(listed)
	if !isListed || !payout.Transferred {
		found, exists, err := s.Transfers.FindTransfer(ctx, payout.Key)
		switch {
		case err != nil, !exists && !payout.Transferred:
			return payout, err
		case !exists:
			seen.Status = statement.Missing
		case payout.Transferred && payout.Status != statement.Missing && found.Status != statement.Paid:
			return payout, nil // The listing is behind, and only it knows of a failure.
		default:
			seen = found
		}
	}
	if payout.Transferred && seen.Status == payout.Status {
		return payout, nil
	}
	return s.Updater.UpdatePayout(ctx, payout.Key, func(account *statement.Account, p *statement.Payout) error {
		if p.Status == payout.Status {
			account.Observe(p, seen)
		}
		return nil
	})
}

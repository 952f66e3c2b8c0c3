package finance

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/platform/batch"
)

// Payouts takes each payout to PortOne once, and follows it. It may be killed between any two steps, and run on several replicas.
type Payouts struct {
	Updater     *Updater
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Payouts     financeports.Payouts
	Transfers   financeports.Transfers
}

// SendDue makes the transfers that are due.
func (s *Payouts) SendDue(ctx context.Context) error {
	return batch.Drain(ctx,
		func(limit int) ([]statement.Payout, error) { return s.Payouts.ClaimToSend(ctx, s.Clock.Now(), limit) },
		func(ctx context.Context, payout statement.Payout) error { return naming(payout, s.send(ctx, payout)) })
}

// send stores that a payout is being sent before it sends it. From then on the same transfer is repeated until PortOne has it.
func (s *Payouts) send(ctx context.Context, payout statement.Payout) (err error) {
	if payout.Unsent() {
		if payout, err = s.release(ctx, payout.Key); err != nil {
			return err
		}
	}
	if payout.Status != statement.Sending || payout.StoreSuspended {
		return nil
	}
	transfer, obstacle, err := s.Transfers.SendTransfer(ctx, payout.Key, payout.Amount)
	if err != nil {
		return err
	}
	_, err = s.Updater.UpdatePayout(ctx, payout.Key, func(account *statement.Account, p *statement.Payout) error {
		switch {
		case obstacle == "" && !p.Transferred: // It may have been paid by hand meanwhile.
			account.Observe(p, transfer)
		case p.Status == statement.Sending:
			p.Obstacle = obstacle
		}
		return nil
	})
	return err
}

// release first takes in any transfer to the store that a restore has lost, so that no week's money is paid again under another.
func (s *Payouts) release(ctx context.Context, key statement.Key) (statement.Payout, error) {
	obstacle, err := s.Transfers.CheckPayee(ctx, key.StoreID)
	if err == nil && obstacle == "" {
		err = s.recoverStore(ctx, key.StoreID)
	}
	if err != nil {
		return statement.Payout{}, err
	}
	return s.Updater.UpdatePayout(ctx, key, func(account *statement.Account, p *statement.Payout) error {
		account.Release(p, obstacle)
		return nil
	})
}

func (s *Payouts) recoverStore(ctx context.Context, storeID uuid.UUID) error {
	listed, err := s.Transfers.ListTransfers(ctx, []uuid.UUID{storeID}, nil)
	if err != nil {
		return err
	}
	lost, err := unbooked(ctx, s.Payouts, s.Transfers, storeID, listed)
	for _, transfer := range lost {
		if _, err := s.adopt(ctx, transfer); err != nil {
			return err
		}
	}
	return err
}

// unbooked returns Lastcall's own transfers in a store's listing that the journal lacks, but for one that is being sent.
func unbooked(
	ctx context.Context, payouts financeports.Payouts, transfers financeports.Transfers, storeID uuid.UUID, listed []statement.Transfer,
) (lost []statement.Transfer, _ error) {
	known, err := payouts.OfStore(ctx, storeID)
	if err != nil {
		return nil, err
	}
	for _, candidate := range listed {
		key, isMonday := statement.KeyOn(storeID, candidate.Date)
		accounted := func(p statement.Payout) bool { return p.Key == key && (p.Transferred || p.Status == statement.Sending) }
		if !isMonday || slices.ContainsFunc(known, accounted) {
			continue
		}
		transfer, isOurs, err := transfers.FindTransfer(ctx, key)
		if err != nil {
			return nil, err
		}
		if isOurs {
			lost = append(lost, transfer)
		}
	}
	return lost, nil
}

// Recover takes in a transfer that PortOne has, and reports whether the journal lacked it.
func (s *Payouts) Recover(ctx context.Context, actor access.Actor, transfer statement.Transfer) (bool, error) {
	if err := actor.Check(access.ServePayouts); err != nil {
		return false, err
	}
	return s.adopt(ctx, transfer)
}

func (s *Payouts) adopt(ctx context.Context, transfer statement.Transfer) (isNews bool, err error) {
	key, _ := statement.KeyOn(transfer.StoreID, transfer.Date)
	_, err = s.Updater.UpdatePayout(ctx, key, func(account *statement.Account, p *statement.Payout) error {
		if isNews = !p.Transferred || transfer.Status == statement.Paid && p.Status != statement.Paid; isNews {
			account.Observe(p, transfer)
		}
		return nil
	})
	return isNews, err
}

func naming(payout statement.Payout, err error) error {
	if err != nil {
		return fmt.Errorf("payout %s: %w", payout.ID(), err)
	}
	return nil
}

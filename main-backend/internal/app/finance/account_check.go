package finance

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// checkAccount holds the store's balance against its statements, and its payouts against PortOne's transfers.
func (c *storeCheck) checkAccount(ctx context.Context) error {
	balance, err := c.Accounts.Balance(ctx, c.storeID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	c.report.Violations = append(c.report.Violations, audit.CheckBalance(c.storeID, balance)...)

	payouts, err := c.Payouts.OfStore(ctx, c.storeID)
	if err != nil || len(payouts) == 0 {
		return err
	}
	if err = c.checkTransfers(ctx, payouts); fault.KindOf(err) == fault.KindUnavailable {
		c.meet(audit.GatewayUnavailable)
		return nil
	}
	return err
}

func (c *storeCheck) checkTransfers(ctx context.Context, payouts []statement.Payout) error {
	listed, err := c.Transfers.ListTransfers(ctx, []uuid.UUID{c.storeID}, nil)
	if err != nil {
		return err
	}
	for _, payout := range payouts {
		if payout.PaidAt.IsZero() || !payout.PaidAt.Before(c.period.From) {
			if _, isListed := payout.Among(listed); payout.Status == statement.Paid && !isListed {
				// It may be on an earlier account that can no longer be asked, and only this call says so.
				if _, _, err := c.Transfers.FindTransfer(ctx, payout.Key); err != nil {
					return err
				}
			}
			c.report.Checked++
			c.report.Violations = append(c.report.Violations, audit.CheckPayout(payout, listed)...)
		}
	}
	lost, err := unbooked(ctx, c.Payouts, c.Transfers, c.storeID, listed)
	for _, transfer := range lost {
		key, _ := statement.KeyOn(c.storeID, transfer.Date)
		c.report.Violations = append(c.report.Violations, audit.UnknownTransfer(key, transfer.Amount))
	}
	return err
}

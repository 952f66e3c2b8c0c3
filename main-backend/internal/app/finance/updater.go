package finance

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
)

// Updater is the one way in which a store's account or one of its payouts changes. It holds the store's lock, so a suspension comes
// wholly before a change or after it, and stores the change together with its entries.
type Updater struct {
	Tx         ports.Transactor
	Clock      ports.Clock
	Stores     catalogports.Stores
	Accounts   financeports.Accounts
	Payouts    financeports.Payouts
	Journal    financeports.Journal
	Sellers    financeports.Sellers
	Alerts     financeports.OperatorAlerts
	Subscriber financeports.Subscriber
}

// Decision changes a locked account, or refuses to.
type Decision func(ctx context.Context, account *statement.Account, shop store.State, now time.Time) error

// Update makes a decision about an account in one transaction.
func (u *Updater) Update(ctx context.Context, storeID uuid.UUID, decide Decision) error {
	return u.Tx.InTx(ctx, func(ctx context.Context) error {
		locked, err := u.Stores.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		before, err := u.Accounts.Get(ctx, storeID)
		if err != nil {
			return err
		}
		shop, now := locked.State(), u.Clock.Now()
		account := statement.Open(before, shop.Status == store.Suspended, now)
		if err := decide(ctx, account, shop, now); err != nil {
			return err
		}
		if err := u.Journal.Append(ctx, account.Entries()); err != nil || account.State() == before {
			return err
		}
		return u.Accounts.Save(ctx, account.State())
	})
}

// UpdatePayout is Update for one payout, which has no status if it does not exist yet. It returns the payout after the decision.
func (u *Updater) UpdatePayout(
	ctx context.Context, key statement.Key, decide func(*statement.Account, *statement.Payout) error,
) (payout statement.Payout, err error) {
	err = u.Update(ctx, key.StoreID, func(ctx context.Context, account *statement.Account, shop store.State, now time.Time) error {
		before, err := u.Payouts.Get(ctx, key)
		if err != nil {
			return err
		}
		payout = before
		if err := decide(account, &payout); err != nil || payout == before {
			return err
		}
		if payout.Status != before.Status && (payout.Status == statement.Failed || payout.Status == statement.Missing) {
			u.Alerts.PayoutFailed(ctx, payout)
		}
		if payout.Status != before.Status && payout.Status == statement.Failed {
			if err := u.Sellers.PayoutFailed(ctx, shop, payout, now); err != nil {
				return err
			}
		}
		if err := u.Subscriber.PayoutChanged(ctx, before, payout, now); err != nil {
			return err
		}
		return u.Payouts.Save(ctx, payout, now)
	})
	return payout, err
}

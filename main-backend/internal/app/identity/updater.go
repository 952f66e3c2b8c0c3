package identity

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
)

// Updater is the one way in which an account changes.
type Updater struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Accounts identityports.Accounts
}

// Decision changes a locked account, or refuses to.
type Decision func(ctx context.Context, a *account.Account, now time.Time) error

// Update makes a decision about an account in one transaction, and returns the account after it.
func (u *Updater) Update(ctx context.Context, id uuid.UUID, decide Decision) (account.State, error) {
	var changed account.State
	err := u.Tx.InTx(ctx, func(ctx context.Context) error {
		state, err := u.Accounts.Lock(ctx, id)
		if err != nil {
			return err
		}
		a := account.Restore(state)
		if err := decide(ctx, a, u.Clock.Now()); err != nil {
			return err
		}
		changed = a.State()
		return u.Accounts.Save(ctx, changed)
	})
	return changed, err
}

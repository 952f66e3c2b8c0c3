package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/provider"
)

// Merchants stores payment info. A store's id may be merchant.Marketplace. Each keeps its earlier accounts, for the payments that are pinned to them.
type Merchants interface {
	// Put makes the account its store's current one, under a new revision.
	Put(ctx context.Context, account merchant.Account, now time.Time) error
	Current(ctx context.Context, storeID uuid.UUID) (merchant.Account, error)
	// ForSales returns the account that the store's new payments go to: its own, unless it has a payout account and prefers that or has no other.
	ForSales(ctx context.Context, storeID uuid.UUID) (merchant.Account, error)
	// OpenTo returns all the accounts of the store and of the marketplace, with the one for sales first.
	OpenTo(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error)
	Get(ctx context.Context, ref merchant.Ref) (merchant.Account, error)
	LockShared(ctx context.Context, ref merchant.Ref) (merchant.Account, error)
	OfStore(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error)
	// ToList is OfStore without the shared accounts that another store lists for all.
	ToList(ctx context.Context, storeID uuid.UUID) ([]merchant.Account, error)
	// AtWebhook returns a store's accounts, or one copy of each that an owner shares.
	AtWebhook(ctx context.Context, holder uuid.UUID) ([]merchant.Account, error)
	// LockSharing returns the stores that have a copy of the account, now or as an earlier one. It also asks the stored account whether that is shared.
	LockSharing(ctx context.Context, account merchant.Account) (owner uuid.UUID, storeIDs []uuid.UUID, err error)
	// Renew replaces a stored account's secrets alone, under a new revision. Its store keeps its current account.
	Renew(ctx context.Context, account merchant.Account) error
	// AnyShared reports whether one of the others has a PortOne store of the store's, which is not the marketplace's.
	AnyShared(ctx context.Context, storeID uuid.UUID, others []uuid.UUID) (bool, error)
	// SetRejected and SetProvider reach every copy of a shared account. SetRejected does nothing if the account's revision has been replaced.
	SetRejected(ctx context.Context, account merchant.Account, rejected bool) error
	// ProviderOf returns the gateway that is stored with the account's channel key, if any. It opens no secret.
	ProviderOf(ctx context.Context, account merchant.Account) (provider.Name, error)
	// SetProvider does nothing if the account's channel key has been replaced.
	SetProvider(ctx context.Context, account merchant.Account, name provider.Name) error
}

// SecretSubscriber is told that an account has a new secret, in the transaction that saves it.
type SecretSubscriber interface {
	SecretSaved(ctx context.Context, account merchant.Ref) error
}

// SecretChange is whether PortOne rejects the secret of a store's current account.
type SecretChange struct {
	StoreID  uuid.UUID
	Rejected bool
	// ChangedAt is in real time.
	ChangedAt time.Time
}

// SecretChanges lists what main-backend has yet to hear. Merchants adds to it in Put and SetRejected, and PayoutAccounts in Add and Save.
type SecretChanges interface {
	After(ctx context.Context, storeID uuid.UUID, limit int) ([]SecretChange, error)
	Of(ctx context.Context, storeID uuid.UUID) (SecretChange, error)
	// Remove leaves a later change of the same store.
	Remove(ctx context.Context, reported SecretChange) error
}

// Withdrawals lists the stores whose payment info is to be erased.
type Withdrawals interface {
	// Add erases the store's payout account at once, since a store leaves only without a balance.
	Add(ctx context.Context, storeID uuid.UUID) error
	// After leaves out the stores that have sold since the cut-off.
	After(ctx context.Context, storeID uuid.UUID, cutOff time.Time, limit int) ([]uuid.UUID, error)
	SoldSince(ctx context.Context, storeID uuid.UUID, cutOff time.Time) (bool, error)
	// Lock holds all the store's accounts, which keeps a checkout from opening a cart.
	Lock(ctx context.Context, storeID uuid.UUID) error
	// Erase deletes the store's accounts, and takes it off the list.
	Erase(ctx context.Context, storeID uuid.UUID) error
}

// Reconciliation is an account and the end of its last complete listing, on PortOne's clock.
type Reconciliation struct {
	Account     merchant.Ref
	ListedUntil time.Time
	// ActiveAt is the account's, as it was claimed.
	ActiveAt time.Time
}

// Reconciliations schedules the accounts' listings, in business time.
type Reconciliations interface {
	// Claim returns accounts that are due, a shared one once for all its stores, and makes them due again at retryAt. One whose secret is rejected comes far less often.
	Claim(ctx context.Context, now, retryAt time.Time, limit int) ([]Reconciliation, error)
	// Complete leaves an account due that has been woken since its claim.
	Complete(ctx context.Context, done Reconciliation, nextAt time.Time) error
	// Wake notes that the account is active, and makes it due.
	Wake(ctx context.Context, account merchant.Ref, now time.Time) error
}

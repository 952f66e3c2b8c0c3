package ordering

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
)

// longestChange is more than the time from finding an order to locking it.
const longestChange = 10 * time.Minute

// Updater is the one way in which an order changes. It takes the locks in their order, applies the deadlines that have passed,
// and stores a change together with its ledger rows, whatever its subscribers write, and its stock moves.
type Updater struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Rules       order.Rules
	Days        catalogports.Days
	Accounts    identityports.Accounts
	Orders      orderingports.Orders
	Archiver    *Archiver
	Ledger      orderingports.Ledger
	Inventory   *catalog.Inventory
	Subscribers []orderingports.Subscriber
}

// Decision changes a locked order, or refuses to.
type Decision func(ctx context.Context, o *order.Order, in order.Conditions) error

// Update makes a decision about an order in one transaction, and returns the order after it.
func (u *Updater) Update(ctx context.Context, ref order.Ref, decide Decision) (order.State, error) {
	var changed order.State
	err := u.Tx.InTx(ctx, func(ctx context.Context) error {
		var day store.StoreDay
		var customer account.State
		var o *order.Order
		err := u.Tx.Together(ctx,
			func(ctx context.Context) (err error) { day, err = u.Days.LockShared(ctx, ref.Day); return err },
			func(ctx context.Context) (err error) {
				customer, err = u.Accounts.Lock(ctx, ref.CustomerID)
				return err
			},
			func(ctx context.Context) (err error) { o, err = u.Orders.Lock(ctx, ref.ID); return err })
		if err != nil {
			return err
		}
		in := u.conditions(day, customer)
		o.CatchUp(in)
		if err := u.store(ctx, o, in, u.Orders.Save); err != nil {
			return err
		}
		if err := decide(ctx, o, in); err != nil {
			return err
		}
		err = u.store(ctx, o, in, u.Orders.Save)
		changed = o.State()
		return err
	})
	return changed, err
}

// UpdateFound is Update for an order that may be in the archive. A caller with a transaction of its own calls Pin before that, and Update in it.
func (u *Updater) UpdateFound(ctx context.Context, found Found, decide Decision) (order.State, error) {
	if err := u.Pin(ctx, found); err != nil {
		return order.State{}, err
	}
	return u.Update(ctx, found.Ref, decide)
}

// UpdateAll makes the decision about each order that is due, each in a transaction of its own.
func (u *Updater) UpdateAll(ctx context.Context, due batch.Backlog[order.Ref], decide Decision) error {
	return batch.Run(ctx, due, func(ref order.Ref) uuid.UUID { return ref.ID }, func(ctx context.Context, ref order.Ref) error {
		_, err := u.Update(ctx, ref, decide)
		return err
	})
}

// Create stores the order that place returns, on the store's latest business day. Place gets that day's offers of the products, which are not locked.
func (u *Updater) Create(
	ctx context.Context, buyer access.Actor, storeID uuid.UUID, productIDs []uuid.UUID,
	place func(context.Context, order.Availability, order.Conditions) (*order.Order, error),
) (order.State, error) {
	var placed order.State
	err := u.asBuyer(ctx, buyer, storeID, productIDs, func(ctx context.Context, availability order.Availability, in order.Conditions) error {
		o, err := place(ctx, availability, in)
		if err != nil {
			return err
		}
		err = u.store(ctx, o, in, u.Orders.Add)
		placed = o.State()
		return err
	})
	return placed, err
}

// asBuyer runs work in a transaction, with the locks of the store's latest business day and of the customer.
// If a new day opens between its reads, the locked one is over and takes no orders.
func (u *Updater) asBuyer(
	ctx context.Context, buyer access.Actor, storeID uuid.UUID, productIDs []uuid.UUID, work func(context.Context, order.Availability, order.Conditions) error,
) error {
	return u.Tx.InTx(ctx, func(ctx context.Context) error {
		var day store.StoreDay
		var customer account.State
		var found order.Availability
		latest := order.Ref{Day: store.DayID{StoreID: storeID}, CustomerID: buyer.AccountID}
		err := u.Tx.Together(ctx,
			func(ctx context.Context) (err error) { day, err = u.Days.LockLatestShared(ctx, storeID); return err },
			func(ctx context.Context) (err error) {
				customer, err = u.Accounts.LockSignedIn(ctx, buyer.AccountID, buyer.Login)
				return err
			},
			func(ctx context.Context) (err error) { found.Others, err = u.Orders.Others(ctx, latest); return err },
			func(ctx context.Context) (err error) {
				found.Offers, err = u.Inventory.Offers.Find(ctx, latest.Day, productIDs)
				return err
			})
		if err != nil {
			return err
		}
		return work(ctx, found, u.conditions(day, customer))
	})
}

// Pin makes sure that an order which is about to change is in PostgreSQL, and stays there.
// One that was found there may have left since. Its copy is then read, since it may have changed before it left.
// It must run outside a transaction, which would hold the order's lock before the day's and the customer's.
func (u *Updater) Pin(ctx context.Context, found Found) (err error) {
	a, now := u.Archiver, u.Clock.Now()
	if !found.Archived {
		if found.EndedAt.IsZero() || now.Sub(found.EndedAt)+longestChange < time.Duration(a.After) {
			return nil
		}
		if kept, err := a.Archivable.Keep(ctx, found.ID, now); err != nil || kept {
			return err
		}
		if found.State, err = a.Archive.Get(ctx, found.ID); err != nil {
			return err
		}
	}
	return a.Archivable.Unarchive(ctx, found.State, now)
}

// availability returns what an order needs to take its units again, and locks the offers so that it stays true.
func (u *Updater) availability(ctx context.Context, o *order.Order) (order.Availability, error) {
	if !o.NeedsAvailability() {
		return order.Availability{}, nil
	}
	state := o.State()
	others, err := u.Orders.Others(ctx, state.Ref)
	if err != nil {
		return order.Availability{}, err
	}
	offers, err := u.Inventory.Lock(ctx, state.Day, state.ProductIDs())
	return order.Availability{Offers: offers, Others: others}, err
}

// conditions reads the clock. It comes after the customer's lock, so that a deadline which passes during the wait is seen.
func (u *Updater) conditions(day store.StoreDay, customer account.State) order.Conditions {
	now := u.Clock.Now()
	return order.Conditions{
		Now: now, StoreDay: day, Rules: u.Rules, CustomerActive: customer.Active(), CustomerErased: customer.Anonymous, CustomerBlocked: customer.Blocked(now),
		ConsentDue: customer.ConsentDue,
	}
}

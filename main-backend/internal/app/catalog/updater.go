package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
)

// Updater is the one way in which a store or its products change. It opens the business day that is due
// both before and after a change, so that an edit never reaches a day that has begun, however late the job is.
type Updater struct {
	Tx         ports.Transactor
	Clock      ports.Clock
	Guard      *Guard
	Stores     catalogports.Stores
	Days       catalogports.Days
	Offers     catalogports.Offers
	Gate       catalogports.StockGate
	Subscriber catalogports.Subscriber
	Oversight  catalogports.Oversight
	TaxRecords catalogports.TaxRecords
}

// Decision changes a locked store or what belongs to it, or refuses to.
type Decision func(ctx context.Context, s *store.Store, now time.Time) error

// UpdateAs is Update for an actor. An account's role is looked up under the store's lock, so that a withdrawal which came first is seen.
func (u *Updater) UpdateAs(
	ctx context.Context, actor access.Actor, permission access.Permission, storeID uuid.UUID, decide Decision,
) (store.State, error) {
	if actor.ID() == uuid.Nil {
		if err := actor.Check(permission); err != nil {
			return store.State{}, err
		}
	}
	return u.Update(ctx, storeID, func(ctx context.Context, s *store.Store, now time.Time) error {
		if err := u.Guard.Check(ctx, actor, permission, storeID); err != nil {
			return err
		}
		return decide(ctx, s, now)
	})
}

// Update makes a decision about a store in one transaction, and returns the store after it.
func (u *Updater) Update(ctx context.Context, storeID uuid.UUID, decide Decision) (store.State, error) {
	var changed store.State
	err := u.Tx.InTx(ctx, func(ctx context.Context) error {
		s, err := u.Stores.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		now := u.Clock.Now()
		if err := u.openDueDay(ctx, s, now); err != nil {
			return err
		}
		before := s.State()
		if err := decide(ctx, s, now); err != nil {
			return err
		}
		if err := u.announce(ctx, before, s.State(), now); err != nil {
			return err
		}
		if err := u.openDueDay(ctx, s, now); err != nil {
			return err
		}
		changed = s.State()
		return u.Stores.Save(ctx, changed)
	})
	return changed, err
}

func (u *Updater) announce(ctx context.Context, before, after store.State, now time.Time) error {
	if earlier := before.Registration.Number; earlier != "" && earlier != after.Registration.Number {
		if err := u.TaxRecords.KeepRegistration(ctx, before.ID, earlier, now); err != nil {
			return err
		}
	}
	if after.Review != before.Review || (after.Status == store.Suspended) != (before.Status == store.Suspended) {
		return u.Oversight.StandingChanged(ctx, before, after, now)
	}
	return nil
}

// ShutAll unpublishes and closes every store of a seller who withdraws.
func (u *Updater) ShutAll(ctx context.Context, sellerID uuid.UUID) error {
	ids, err := u.Stores.IDsOfSeller(ctx, sellerID)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := u.shut(ctx, id, func(shop *store.Store) error { shop.Unpublish(); return nil }); err != nil {
			return err
		}
	}
	return nil
}

// shut hides a store, and closes the day that is under way.
func (u *Updater) shut(ctx context.Context, storeID uuid.UUID, hide func(*store.Store) error) (store.State, error) {
	state, err := u.Update(ctx, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if err := hide(shop); err != nil {
			return err
		}
		latest, err := u.Days.LockLatest(ctx, storeID)
		if err != nil || !latest.UnderWay(now) || latest.ClosedEarly() {
			return err
		}
		closed, err := latest.CloseEarly("", "", now)
		if err != nil {
			return err
		}
		closed.ClosedBySuspension = shop.State().Status == store.Suspended
		return u.Days.Save(ctx, closed)
	})
	if err == nil {
		u.Gate.Forget(storeID)
	}
	return state, err
}

func (u *Updater) openDueDay(ctx context.Context, s *store.Store, now time.Time) error {
	latest, err := u.Days.Latest(ctx, s.State().ID)
	if err != nil {
		return err
	}
	day, due := s.OpenDueDay(latest.Window, now)
	if !due {
		return nil
	}
	if err := u.Days.Save(ctx, day); err != nil {
		return err
	}
	return u.openOffers(ctx, day, now)
}

// restock brings the day that is under way, if there is one, up to date with a locked store's products.
func (u *Updater) restock(ctx context.Context, storeID uuid.UUID, now time.Time) error {
	today, err := u.Days.Latest(ctx, storeID)
	if err != nil || !today.UnderWay(now) {
		return err
	}
	return u.openOffers(ctx, today.Day, now)
}

func (u *Updater) openOffers(ctx context.Context, day store.Day, now time.Time) error {
	if err := u.Offers.Open(ctx, day.ID()); err != nil {
		return err
	}
	offers, err := u.Offers.ListOfDay(ctx, day.ID())
	if err != nil {
		return err
	}
	return u.Subscriber.OffersChanged(ctx, day, offers, now)
}

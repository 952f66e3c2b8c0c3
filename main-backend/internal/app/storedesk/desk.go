// Package storedesk is the one way in which a store or its products change. It opens the business day that is due
// both before and after a change, so that an edit never reaches a day that has begun, however late the job is.
package storedesk

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Desk changes stores for the use cases.
type Desk struct {
	Tx     ports.Transactor
	Clock  ports.Clock
	Stores ports.Stores
	Days   ports.Days
	Offers ports.Offers
	Alerts ports.OfferAlerts
}

// Decision changes a locked store or what belongs to it, or refuses to.
type Decision func(ctx context.Context, s *store.Store, now time.Time) error

// ChangeOwn is Change for a seller. The claim is checked under the lock, so that it sees a withdrawal that came first.
func (d *Desk) ChangeOwn(ctx context.Context, claim store.Claim, decide Decision) (store.State, error) {
	return d.Change(ctx, claim.StoreID, func(ctx context.Context, s *store.Store, now time.Time) error {
		if err := d.Stores.Verify(ctx, claim); err != nil {
			return err
		}
		return decide(ctx, s, now)
	})
}

// Change makes a decision about a store in one transaction, and returns the store after it.
func (d *Desk) Change(ctx context.Context, storeID uuid.UUID, decide Decision) (store.State, error) {
	var changed store.State
	err := d.Tx.InTx(ctx, func(ctx context.Context) error {
		s, err := d.Stores.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		now := d.Clock.Now()
		if err := d.openDueDay(ctx, s, now); err != nil {
			return err
		}
		if err := decide(ctx, s, now); err != nil {
			return err
		}
		if err := d.openDueDay(ctx, s, now); err != nil {
			return err
		}
		changed = s.State()
		return d.Stores.Save(ctx, changed)
	})
	return changed, err
}

func (d *Desk) openDueDay(ctx context.Context, s *store.Store, now time.Time) error {
	latest, err := d.Days.Latest(ctx, s.State().ID)
	if err != nil {
		return err
	}
	day, due := s.OpenDueDay(latest.Window, now)
	if !due {
		return nil
	}
	if err := d.Days.Save(ctx, day); err != nil {
		return err
	}
	return d.stock(ctx, day, now)
}

// Restock brings the day that is under way, if one is, up to date with a locked store's products.
func (d *Desk) Restock(ctx context.Context, storeID uuid.UUID, now time.Time) error {
	today, err := d.Days.Latest(ctx, storeID)
	if err != nil || !today.UnderWay(now) {
		return err
	}
	return d.stock(ctx, today.Day, now)
}

// stock opens the offers that the day lacks, and plans the alerts for its markdowns.
func (d *Desk) stock(ctx context.Context, day store.Day, now time.Time) error {
	if err := d.Offers.Open(ctx, day.ID()); err != nil {
		return err
	}
	offers, err := d.Offers.ListOfDay(ctx, day.ID())
	if err != nil {
		return err
	}
	return d.Alerts.PlanMarkdowns(ctx, day.ID(), notice.Markdowns(day, offers, now), now)
}

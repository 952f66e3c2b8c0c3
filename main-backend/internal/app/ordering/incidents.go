package ordering

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
)

// Incidents brings the sales of a business day to Updater after a recall, or after the store was found closed.
// Either takes the day's lock alone, so every earlier sale is in the ledger, and every later one meets it by itself.
type Incidents struct {
	Updater *Updater
	History *History
	Days    catalogports.Days
	Ledger  orderingports.Ledger
}

// FollowUp leaves a day due until all of its orders have been reached.
func (s *Incidents) FollowUp(ctx context.Context) error {
	return batch.Run(ctx, s.Days.WithNewIncidents(ctx), func(day store.Day) uuid.UUID { return day.StoreID }, s.followUp)
}

func (s *Incidents) followUp(ctx context.Context, day store.Day) error {
	err := batch.RunIDs(ctx, s.Ledger.SoldOn(ctx, day), func(ctx context.Context, id uuid.UUID) error {
		found, err := s.History.Find(ctx, id)
		if errors.Is(err, order.ErrNotFound) { // A restore of MongoDB has lost it, which the audit reports.
			return nil
		}
		if err == nil && found.Behind(day.Incidents) {
			_, err = s.Updater.UpdateFound(ctx, found, onlyCatchUp)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.Days.NoteFollowedUp(ctx, day)
}

package support

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/supportports"
)

// Closures knows when a whole business day is in doubt.
type Closures struct {
	Updater      *Updater
	History      *ordering.History
	Clock        ports.Clock
	ArchiveAfter ordering.ArchiveAfter
	Complaints   supportports.Complaints
}

// reports returns the day's complaints that the store was closed, if they agree and it has handed nothing over. Otherwise it returns none.
func (c *Closures) reports(ctx context.Context, day store.DayID) ([]complaint.State, error) {
	reports, err := c.Complaints.StoreClosedOn(ctx, day)
	if err != nil || !complaint.Corroborated(reports) {
		return nil, err
	}
	mayBeArchived := c.Clock.Now().Sub(day.Date.Start(time.UTC)) >= time.Duration(c.ArchiveAfter)-24*time.Hour // In any time zone.
	if collected, err := c.History.AnyCollected(ctx, day, mayBeArchived); err != nil || collected {
		return nil, err
	}
	return reports, nil
}

// hurry sends such reports to the operators at once, since more customers may be on their way.
func (c *Closures) hurry(ctx context.Context, day store.DayID) error {
	reports, err := c.reports(ctx, day)
	for _, report := range reports {
		if err == nil && report.Status == complaint.Open {
			err = c.Updater.Update(ctx, report.ID, func(_ context.Context, waiting *complaint.Complaint, _ *order.Order, _ time.Time) error {
				waiting.Hurry()
				return nil
			})
		}
	}
	return err
}

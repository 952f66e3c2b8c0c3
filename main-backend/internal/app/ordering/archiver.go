package ordering

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
)

const oldOrdersPerBatch = 200

// ArchiveAfter is how long after its end an order is moved to the archive.
type ArchiveAfter time.Duration

// Archiver moves ended orders from PostgreSQL to MongoDB.
type Archiver struct {
	Clock      ports.Clock
	Archive    orderingports.Archive
	Archivable orderingports.Archivable
	Untallied  orderingports.UntalliedOrders
	Unnumbered orderingports.UnnumberedOrders
	After      ArchiveAfter
}

// MoveDue moves the orders that are due. If it stops between the copy and the delete, the next pass does both again.
func (a *Archiver) MoveDue(ctx context.Context) error {
	cutOff := a.Clock.Now().Add(-time.Duration(a.After))
	for states, err := range a.Archivable.Due(ctx, cutOff) {
		if err != nil {
			return err
		}
		if err := a.copy(ctx, states); err != nil {
			return err
		}
		if err := a.Archivable.Remove(ctx, states, cutOff); err != nil {
			return err
		}
	}
	return nil
}

// copy lets an order from a backup win over a copy that was made after that backup. With its raised version, the order
// is not removed in this pass, and replaces the copy in the next.
func (a *Archiver) copy(ctx context.Context, states []order.State) error {
	conflicts, err := a.Archive.Copy(ctx, states)
	if err != nil {
		return err
	}
	for _, kept := range conflicts {
		if err := a.Archivable.RaiseVersion(ctx, kept.ID, kept.Version); err != nil {
			return err
		}
	}
	return nil
}

// Index prepares the archive for lists.
func (a *Archiver) Index(ctx context.Context) error { return a.Archive.Index(ctx) }

// TallyOld adds to the reports the orders that were archived before tallies were kept.
func (a *Archiver) TallyOld(ctx context.Context) error {
	for after := ""; ; {
		ids, err := a.Untallied.PaymentIDs(ctx, after, oldOrdersPerBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		states, err := a.Archive.ByPaymentIDs(ctx, ids)
		if err != nil {
			return err
		}
		for _, state := range states {
			if err := a.Untallied.Tally(ctx, state); err != nil {
				return err
			}
		}
		after = ids[len(ids)-1]
	}
}

// NumberOld lets the orders that were archived before numbers were kept be found by theirs.
func (a *Archiver) NumberOld(ctx context.Context) error {
	for {
		after, anyLeft, err := a.Unnumbered.After(ctx)
		if err != nil || !anyLeft {
			return err
		}
		ids, err := a.Archive.IDsAfter(ctx, after, oldOrdersPerBatch)
		if err != nil {
			return err
		}
		if err := a.Unnumbered.Number(ctx, ids); err != nil {
			return err
		}
	}
}

package support

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/supportports"
)

// Updater is the one way in which a complaint changes. It does so inside a change of the order, which is never archived while that is open.
type Updater struct {
	Orders     *ordering.Updater
	Complaints supportports.Complaints
	Parties    supportports.Parties
}

// Decision changes a complaint and its locked order, or refuses to.
type Decision func(ctx context.Context, c *complaint.Complaint, o *order.Order, now time.Time) error

// Update applies a deadline that has passed, and then makes the decision.
func (u *Updater) Update(ctx context.Context, id uuid.UUID, decide Decision) error {
	state, err := u.Complaints.Get(ctx, id)
	if err != nil {
		return err
	}
	if state.Status == complaint.Closed { // It can only refuse or ignore the decision, and its order may be in the archive.
		return decide(ctx, complaint.Restore(state), order.Restore(order.State{}), state.ClosedAt)
	}
	_, err = u.Orders.Update(ctx, state.Order, func(ctx context.Context, o *order.Order, in order.Conditions) error {
		before, err := u.Complaints.Get(ctx, id)
		if err != nil {
			return err
		}
		c := complaint.Restore(before)
		c.CatchUp(in.Now)
		if err := decide(ctx, c, o, in.Now); err != nil || before.Status == complaint.Closed {
			return err
		}
		if c.State().Status == complaint.Closed {
			c.Release(o, in.Now)
		}
		return save(ctx, u.Complaints, u.Parties, before.Status, c.State(), o.State(), in)
	})
	return err
}

func (u *Updater) open(ctx context.Context, about order.Ref, kind complaint.Kind, typed string) (opened complaint.State, _ error) {
	_, err := u.Orders.Update(ctx, about, func(ctx context.Context, o *order.Order, in order.Conditions) error {
		c, err := complaint.New(uuid.Must(uuid.NewV7()), about, kind, typed, in.Now)
		switch {
		case err != nil:
			return err
		case !in.CustomerActive:
			return account.ErrInactive
		}
		if err := o.OpenComplaint(in.Now); err != nil {
			return err
		}
		opened = c.State()
		return save(ctx, u.Complaints, u.Parties, "", opened, o.State(), in)
	})
	return opened, err
}

func save(
	ctx context.Context, complaints supportports.Complaints, parties supportports.Parties,
	was complaint.Status, state complaint.State, about order.State, in order.Conditions,
) error {
	if err := complaints.Save(ctx, state); err != nil || state.Status == was {
		return err
	}
	return parties.ComplaintMoved(ctx, state, about, in.StoreDay.SellerID, in.Now)
}

// RefundWatcher notes on an open complaint what is refunded on its order.
type RefundWatcher struct {
	Complaints supportports.Complaints
	Parties    supportports.Parties
}

// OrderChanged implements orderingports.Subscriber.
func (w *RefundWatcher) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	byShop, byOperator := change.Effects.By(order.BySeller), change.Effects.By(order.ByOperator)
	added := change.Order.Refund.Total - change.Effects.Before.Refund.Total
	if added == 0 || !change.Order.Disputed() || !byShop && !byOperator {
		return nil
	}
	before, err := w.Complaints.OpenOf(ctx, change.Order.ID)
	if err != nil {
		return err
	}
	c := complaint.Restore(before)
	// A console refund is no answer: it may be older than the complaint, and only heard of now.
	c.NoteRefund(added, byShop && change.Order.Refund.Reason != order.ConsoleRefunded, change.Conditions.Now)
	return save(ctx, w.Complaints, w.Parties, before.Status, c.State(), change.Order, change.Conditions)
}

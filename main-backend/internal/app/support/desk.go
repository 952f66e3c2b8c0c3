package support

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
)

// Desk is what operators do about complaints.
type Desk struct {
	Updater     *Updater
	Reader      *Reader
	Closures    *Closures
	Stores      *catalog.Updater
	Allowance   *ordering.Allowance
	Idempotency *app.Idempotency
}

// Decide closes a complaint, at any stage, together with its refund.
func (s *Desk) Decide(ctx context.Context, actor access.Actor, id uuid.UUID, decision complaint.Decision, once Once) (Case, error) {
	decision.Operator = actor.Name
	return s.change(ctx, actor, id, once, "decideComplaint", func(ctx context.Context, c *complaint.Complaint, o *order.Order, now time.Time) error {
		return s.Allowance.Spend(ctx, actor, o, now, func() error { return c.Decide(decision, o, now) })
	})
}

// AddNote keeps a note that only operators see.
func (s *Desk) AddNote(ctx context.Context, actor access.Actor, id uuid.UUID, text string, once Once) (Case, error) {
	return s.change(ctx, actor, id, once, "noteComplaint", func(_ context.Context, c *complaint.Complaint, _ *order.Order, now time.Time) error {
		return c.AddNote(actor.Name, "text", text, now)
	})
}

// CloseDay closes the business day of a complaint, refunds everyone at the store's cost, and upholds each complaint that it was closed.
// It can be repeated, which also finishes one that was cut short.
func (s *Desk) CloseDay(ctx context.Context, actor access.Actor, id uuid.UUID, reply string) (Case, error) {
	if err := actor.Check(access.DecideComplaints); err != nil {
		return Case{}, err
	}
	decision, err := complaint.Upholding(actor.Name, reply)
	if err != nil {
		return Case{}, err
	}
	named, err := s.Reader.one(ctx, actor, Scope{}, id)
	if err != nil {
		return Case{}, err
	}
	reports, err := s.Closures.reports(ctx, named.Order.Day)
	if err != nil || len(reports) == 0 {
		return Case{}, cmp.Or(err, error(complaint.ErrDayNotClosable))
	}
	if err := s.Stores.NoteFoundClosed(ctx, named.Order.Day); err != nil {
		return Case{}, err
	}
	for _, report := range reports {
		err := s.Updater.Update(ctx, report.ID, func(_ context.Context, c *complaint.Complaint, o *order.Order, now time.Time) error {
			return c.Decide(decision, o, now)
		})
		if err != nil && !errors.Is(err, complaint.ErrClosed) {
			return Case{}, err
		}
	}
	return s.Reader.one(ctx, actor, Scope{}, id)
}

func (s *Desk) change(ctx context.Context, actor access.Actor, id uuid.UUID, once Once, operation string, decide Decision) (Case, error) {
	if err := actor.Check(access.DecideComplaints); err != nil {
		return Case{}, err
	}
	err := app.Once(ctx, s.Idempotency, once.request(&Saved{}).For(actor, operation, id), func(ctx context.Context) (Saved, error) {
		return Saved{ID: id}, s.Updater.Update(ctx, id, decide)
	})
	if err != nil {
		return Case{}, err
	}
	return s.Reader.one(ctx, actor, Scope{}, id)
}

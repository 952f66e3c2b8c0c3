package support

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/batch"
)

// Complaints is what a customer and a shop do about one.
type Complaints struct {
	Updater     *Updater
	Reader      *Reader
	Closures    *Closures
	History     *ordering.History
	Uploads     *catalog.Uploads
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Complaints  supportports.Complaints
}

// Saved is all that is stored for a repeat of a request, so that no text is kept outside the complaint.
type Saved struct {
	ID uuid.UUID `json:"id"`
}

// Subject implements app.Result.
func (Saved) Subject() ports.Subject { return ports.Subject{} }

// Fill implements app.Reply.
func (s *Saved) Fill(saved Saved) { *s = saved }

// Once is a write as its caller sent it. The key may be empty.
type Once struct {
	Key  string
	Body any
}

func (o Once) request(reply *Saved) app.Request[Saved] {
	return app.Request[Saved]{Key: o.Key, Body: o.Body, Reply: reply}
}

// Open starts a complaint about one of the customer's orders.
func (s *Complaints) Open(ctx context.Context, actor access.Actor, orderID uuid.UUID, kind complaint.Kind, text string, once Once) (Case, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	if err != nil {
		return Case{}, err
	}
	if err := s.Updater.Orders.Pin(ctx, found); err != nil {
		return Case{}, err
	}
	var saved Saved
	err = app.Once(ctx, s.Idempotency, once.request(&saved).For(actor, "openComplaint", orderID), func(ctx context.Context) (Saved, error) {
		opened, err := s.Updater.open(ctx, found.Ref, kind, text)
		return Saved{ID: opened.ID}, err
	})
	if err != nil {
		return Case{}, err
	}
	_ = s.Closures.hurry(ctx, found.Day) // Without this they reach the operators too, a day later.
	return s.Reader.one(ctx, actor, Scope{OrderID: orderID}, saved.ID)
}

// AddPhoto keeps an uploaded image, without its metadata.
func (s *Complaints) AddPhoto(ctx context.Context, actor access.Actor, orderID, id uuid.UUID, upload []byte, once Once) (Case, error) {
	scope := Scope{OrderID: orderID}
	found, err := s.Reader.one(ctx, actor, scope, id)
	if err != nil {
		return Case{}, err
	}
	request := once.request(&Saved{}).For(actor, "addComplaintPhoto", id)
	if refusal := found.CheckRoomForPhoto(); refusal != nil {
		return found, app.Replay(ctx, s.Idempotency, request, refusal) // The first request with this key may have taken the last place.
	}
	file, err := s.Uploads.Put(ctx, upload)
	if err != nil {
		return Case{}, err
	}
	err = app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (Saved, error) {
		return Saved{ID: id}, s.Updater.Update(ctx, id, func(ctx context.Context, c *complaint.Complaint, _ *order.Order, _ time.Time) error {
			if err := c.AddPhoto(file); err != nil {
				return err
			}
			return s.Uploads.Keep(ctx, file)
		})
	})
	if err != nil {
		return Case{}, err
	}
	return s.Reader.one(ctx, actor, scope, id)
}

// Object sends an answered complaint to the operators.
func (s *Complaints) Object(ctx context.Context, actor access.Actor, orderID, id uuid.UUID, text string) (Case, error) {
	return s.change(ctx, actor, Scope{OrderID: orderID}, id, func(c *complaint.Complaint, _ time.Time) error { return c.Object(text) })
}

// Resolve closes the complaint at the customer's wish.
func (s *Complaints) Resolve(ctx context.Context, actor access.Actor, orderID, id uuid.UUID) (Case, error) {
	return s.change(ctx, actor, Scope{OrderID: orderID}, id, func(c *complaint.Complaint, now time.Time) error {
		c.Resolve(now)
		return nil
	})
}

// Answer is the shop's. A refund on the order counts as one too.
func (s *Complaints) Answer(ctx context.Context, actor access.Actor, storeID, id uuid.UUID, text string) (Case, error) {
	return s.change(ctx, actor, Scope{StoreID: storeID}, id, func(c *complaint.Complaint, now time.Time) error { return c.Answer(text, now) })
}

// MoveOverdue sends on what a shop has not answered, and closes what a customer has not objected to.
func (s *Complaints) MoveOverdue(ctx context.Context) error {
	return batch.RunIDs(ctx, s.Complaints.Due(ctx, s.Clock.Now()), func(ctx context.Context, id uuid.UUID) error {
		return s.Updater.Update(ctx, id, func(context.Context, *complaint.Complaint, *order.Order, time.Time) error { return nil })
	})
}

func (s *Complaints) change(ctx context.Context, actor access.Actor, scope Scope, id uuid.UUID, decide func(*complaint.Complaint, time.Time) error) (Case, error) {
	if _, err := s.Reader.one(ctx, actor, scope, id); err != nil {
		return Case{}, err
	}
	err := s.Updater.Update(ctx, id, func(_ context.Context, c *complaint.Complaint, _ *order.Order, now time.Time) error {
		return decide(c, now)
	})
	if err != nil {
		return Case{}, err
	}
	return s.Reader.one(ctx, actor, scope, id)
}

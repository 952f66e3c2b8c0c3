// Package complaint is a customer's complaint about a paid order, from the shop's answer to an operator's decision.
package complaint

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// AnswerWithin is the shop's time, and Silence the customer's after an answer.
	AnswerWithin = 24 * time.Hour
	Silence      = 3 * 24 * time.Hour
	maxText      = 2000
	maxPhotos    = 5
)

// The refusals of a complaint.
var (
	ErrNotFound      = fault.NotFound("complaint")
	ErrClosed        = fault.Conflict("complaint_closed", "the complaint is closed")
	ErrNotAnswered   = fault.Conflict("complaint_not_answered", "the shop still has time to answer")
	ErrAnswered      = fault.Conflict("complaint_answered", "the shop has answered already")
	ErrTooManyPhotos = fault.Conflict("too_many_images", "a complaint has at most 5 photos")
)

// Kind is what the customer complains of.
type Kind string

// The kinds.
const (
	StoreClosed Kind = "store_closed"
	Quality     Kind = "quality"
	Missing     Kind = "missing"
	Other       Kind = "other"
)

// Kinds lists them.
var Kinds = []Kind{StoreClosed, Quality, Missing, Other}

// Status says whose turn it is.
type Status string

// The statuses: the turn of the shop, of the customer and of the operators, and the end.
const (
	Open      Status = "open"
	Answered  Status = "answered"
	Escalated Status = "escalated"
	Closed    Status = "closed"
)

// Statuses lists them.
var Statuses = []Status{Open, Answered, Escalated, Closed}

// Outcome is empty until the complaint is closed.
type Outcome string

// The outcomes. An operator decides the first two. Resolved is the customer's word, or their silence after an answer.
const (
	Upheld   Outcome = "upheld"
	Rejected Outcome = "rejected"
	Resolved Outcome = "resolved"
)

// State is a complaint as it is stored.
type State struct {
	ID     uuid.UUID
	Order  order.Ref
	Kind   Kind
	Status Status
	Text   string
	// Photos are the ids of image files. Only their number is ever shown, since anyone can fetch an image by its id.
	Photos []uuid.UUID
	// Answer is the shop's, Objection the customer's to that, and Reply the operator's.
	Answer, Objection, Reply string
	Notes                    []Note
	// Refunded is what the shop and the operators have added to the order's refund while the complaint was open.
	Refunded  money.KRW
	Outcome   Outcome
	DecidedBy string
	OpenedAt  time.Time
	// DueAt is when the shop's or the customer's time runs out. It is zero in the other statuses.
	DueAt    time.Time
	ClosedAt time.Time
}

// Complaint guards the changes to a State.
type Complaint struct {
	state State
}

// New returns a complaint that waits for the shop.
func New(id uuid.UUID, about order.Ref, kind Kind, typed string, now time.Time) (*Complaint, error) {
	var bad fault.Fields
	state := State{
		ID: id, Order: about, Kind: text.Choice(&bad, "kind", kind, Kinds), Text: text.Optional(&bad, "text", typed, maxText),
		Status: Open, OpenedAt: now, DueAt: now.Add(AnswerWithin),
	}
	if state.Kind == Other && state.Text == "" {
		bad.Add("text", "must not be empty")
	}
	return &Complaint{state}, bad.Err()
}

// Restore returns a complaint that was stored.
func Restore(state State) *Complaint { return &Complaint{state} }

// State returns the complaint's data.
func (c *Complaint) State() State { return c.state }

// CatchUp applies a deadline that has passed. It runs before every other change.
func (c *Complaint) CatchUp(now time.Time) {
	switch {
	case c.state.DueAt.IsZero() || now.Before(c.state.DueAt):
	case c.state.Status == Open:
		c.Hurry()
	default:
		c.close(Resolved, now)
	}
}

// CheckRoomForPhoto refuses early what AddPhoto would refuse.
func (s State) CheckRoomForPhoto() error {
	switch {
	case s.Status == Closed:
		return ErrClosed
	case len(s.Photos) >= maxPhotos:
		return ErrTooManyPhotos
	}
	return nil
}

// AddPhoto puts a photo last.
func (c *Complaint) AddPhoto(file uuid.UUID) error {
	err := c.state.CheckRoomForPhoto()
	if err == nil {
		c.state.Photos = append(slices.Clip(c.state.Photos), file)
	}
	return err
}

// Answer is the shop's, once. A late one is kept, and does not take the complaint away from the operators.
func (c *Complaint) Answer(typed string, now time.Time) error {
	var bad fault.Fields
	switch answer := text.Required(&bad, "text", typed, maxText); {
	case len(bad) > 0 || answer == c.state.Answer:
		return bad.Err()
	case c.state.Status == Closed:
		return ErrClosed
	case c.state.Answer != "":
		return ErrAnswered
	default:
		c.state.Answer = answer
	}
	if c.state.Status != Escalated {
		c.state.Status, c.state.DueAt = Answered, now.Add(Silence)
	}
	return nil
}

// NoteRefund counts a refund. One that the shop makes in time is an answer.
func (c *Complaint) NoteRefund(amount money.KRW, byShop bool, now time.Time) {
	if c.state.Refunded += amount; byShop && c.state.Status == Open && now.Before(c.state.DueAt) {
		c.state.Status, c.state.DueAt = Answered, now.Add(Silence)
	}
}

// Object is the customer saying that the answer does not satisfy them.
func (c *Complaint) Object(typed string) error {
	var bad fault.Fields
	switch objection := text.Optional(&bad, "text", typed, maxText); {
	case len(bad) > 0 || c.state.Status == Escalated:
		return bad.Err()
	case c.state.Status == Closed:
		return ErrClosed
	case c.state.Status == Open:
		return ErrNotAnswered
	default:
		c.state.Objection = objection
	}
	c.Hurry()
	return nil
}

// Hurry sends the complaint to the operators.
func (c *Complaint) Hurry() {
	if c.state.Status != Closed {
		c.state.Status, c.state.DueAt = Escalated, time.Time{}
	}
}

// Resolve is the customer saying that nothing more is needed. It can be repeated.
func (c *Complaint) Resolve(now time.Time) {
	if c.state.Status != Closed {
		c.close(Resolved, now)
	}
}

func (c *Complaint) close(outcome Outcome, now time.Time) {
	c.state.Status, c.state.Outcome, c.state.DueAt, c.state.ClosedAt = Closed, outcome, time.Time{}, now
}

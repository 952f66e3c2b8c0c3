// Package store is a shop on the marketplace and its business days.
package store

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// The refusals of a store.
var (
	ErrNotFound           = fault.NotFound("store")
	ErrPaymentInfoMissing = fault.Conflict("payment_info_missing", "the store needs payment info before it is published")
	ErrSuspended          = fault.Conflict("store_suspended", "an operator has suspended the store")
	ErrPaymentUnavailable = fault.Conflict("store_payment_unavailable", "the store cannot take payments at the moment")
	ErrPublished          = fault.Conflict("store_published", "unpublish the store before you remove it")
	ErrHasOrders          = fault.Conflict("store_has_orders", "a store that has had orders keeps its records; it can only be unpublished")
	ErrExternalIDTaken    = fault.Conflict("external_id_taken", "another store of this owner has this external_id")
	ErrErased             = fault.Conflict("store_erased", "the store and its payment secrets are erased, so no refund can be sent to PortOne")
)

// Status says whether customers can see a store.
type Status string

// The statuses of a store.
const (
	Draft     Status = "draft"
	Published Status = "published"
	Suspended Status = "suspended"
)

// Suspension is zero unless the store is suspended.
type Suspension struct {
	At     time.Time
	Reason string
	// ResumesAs is the status that the store gets back.
	ResumesAs Status
}

// State is a store as it is stored and shown.
type State struct {
	ID       uuid.UUID
	SellerID uuid.UUID
	Details
	// Revision is that of the details.
	Revision revision.Number
	Secret   SecretStatus
	// Images has the main one first.
	Images     []uuid.UUID
	Status     Status
	Suspension Suspension
	// Vetted is true from the first time that the store is published, with or without a review.
	Vetted    bool
	Review    Review
	CreatedAt time.Time
	// NextOpensAt is when the next business day is due. It is zero unless the store is published.
	NextOpensAt time.Time
	// ReportsOpenFrom is the day on which the schedule last changed. Reports count nothing new on a day before it.
	ReportsOpenFrom calendar.Date
}

// CheckRemovable refuses a store that is not a draft.
func (s State) CheckRemovable() error {
	switch s.Status {
	case Published:
		return ErrPublished
	case Suspended:
		return ErrSuspended
	default:
		return nil
	}
}

// Store guards the changes to a State.
type Store struct {
	state State
}

// New returns a draft.
func New(id, sellerID uuid.UUID, typed Details, now time.Time) (*Store, error) {
	details, err := typed.parse()
	if err != nil {
		return nil, err
	}
	return &Store{State{ID: id, SellerID: sellerID, Details: details, Revision: revision.First, Status: Draft, CreatedAt: now}}, nil
}

// Restore returns a store that was stored.
func Restore(state State) *Store { return &Store{state} }

// State returns the store's data.
func (s *Store) State() State { return s.state }

// Edit replaces the details. A business day that is open keeps its instants. A suspended store keeps its identity.
func (s *Store) Edit(typed Details, seen revision.Seen, vetting Vetting, now time.Time) error {
	if err := seen.Check(s.state.Revision); err != nil {
		return err
	}
	if typed.KeepsExternalID {
		typed.ExternalID = s.state.ExternalID
	}
	details, err := typed.parse()
	if err != nil {
		return err
	}
	if s.state.Status == Suspended && !details.sameIdentity(s.state.AsTyped()) {
		return ErrSuspended
	}
	shown, err := s.reviewEdit(details.Identity(), vetting, now)
	if err != nil {
		return err
	}
	s.state.Details = details.with(shown)
	s.state.Revision++
	return nil
}

// CloseReportsBefore keeps a new time zone or new hours from reaching back into a day that is over.
func (s *Store) CloseReportsBefore(today calendar.Date) { s.state.ReportsOpenFrom = today }

// Unpublish pauses new orders, and for a suspended store those after the suspension. A new store leaves the review.
func (s *Store) Unpublish() {
	if !s.state.Vetted {
		s.withdrawReview()
	}
	if s.state.Status == Suspended {
		s.state.Suspension.ResumesAs = Draft
	} else {
		s.state.Status = Draft
	}
}

// Suspend hides the store until the suspension is lifted. The seller is shown the reason.
func (s *Store) Suspend(reason string, now time.Time) error {
	var bad fault.Fields
	if reason = text.Optional(&bad, "reason", reason, 500); len(bad) == 0 && s.state.Status != Suspended {
		s.state.Status, s.state.Suspension = Suspended, Suspension{At: now, Reason: reason, ResumesAs: s.state.Status}
	}
	return bad.Err()
}

// LiftSuspension gives the store back its status.
func (s *Store) LiftSuspension() {
	if s.state.Status == Suspended {
		s.state.Status, s.state.Suspension = s.state.Suspension.ResumesAs, Suspension{}
	}
}

// OpenDueDay returns the business day that must open now, if there is one, and notes when the next is due.
// Last is the latest day that was opened. Days that passed while nothing ran are left out.
func (s *Store) OpenDueDay(last calendar.Window, now time.Time) (Day, bool) {
	if s.state.Status != Published {
		s.state.NextOpensAt = time.Time{}
		return Day{}, false
	}
	next := s.state.Schedule.Next(last, now)
	if next.OpensAt.After(now) {
		s.state.NextOpensAt = next.OpensAt
		return Day{}, false
	}
	s.state.NextOpensAt = s.state.Schedule.Next(next, now).OpensAt
	return Day{StoreID: s.state.ID, Window: next}, true
}

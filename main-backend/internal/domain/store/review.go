package store

import (
	"cmp"
	"time"

	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// The refusals of a review.
var (
	ErrSellerSuspended = fault.Conflict("seller_suspended", "a seller who has a suspended store cannot publish a new one")
	ErrNotInReview     = fault.Conflict("store_not_in_review", "the store is not waiting for a review")
)

// ReviewRequired is whether the installation reviews every new store, and every change of a name or a registration.
type ReviewRequired bool

// Identity is what a review vouches for.
type Identity struct {
	Name         string
	Registration Registration
}

// ReviewStatus is empty for a store that has never been sent to review.
type ReviewStatus string

// The statuses of a review. Withdrawn is by the seller.
const (
	ReviewPending   ReviewStatus = "pending"
	ReviewApproved  ReviewStatus = "approved"
	ReviewRejected  ReviewStatus = "rejected"
	ReviewWithdrawn ReviewStatus = "withdrawn"
)

// ReviewCause is why a store was sent to review.
type ReviewCause string

// The causes. The last three name what the store has in common with one that is suspended.
const (
	NewStore             ReviewCause = "new_store"
	ChangedIdentity      ReviewCause = "changed_identity"
	SharedRegistration   ReviewCause = "shared_registration"
	SharedBankAccount    ReviewCause = "shared_bank_account"
	SharedPaymentAccount ReviewCause = "shared_payment_account"
)

// Review is the store's latest.
type Review struct {
	Status      ReviewStatus
	Cause       ReviewCause
	RequestedAt time.Time
	// Rejection is the operator's reason.
	Rejection string
	// Proposed is zero unless a vetted store waits for a change. Its details stay on show meanwhile.
	Proposed Identity
}

// Vetting is what decides whether a store needs a review.
type Vetting struct {
	Required ReviewRequired
	// Shared is empty unless the store has something in common with one that is suspended.
	Shared          ReviewCause
	SellerSuspended bool
}

// Identity returns the name and the registration.
func (d Details) Identity() Identity { return Identity{Name: d.Name, Registration: d.Registration} }

func (d Details) with(identity Identity) Details {
	d.Name, d.Registration = identity.Name, identity.Registration
	return d
}

// AsTyped returns the details with any change that waits for its review.
func (s State) AsTyped() Details { return s.with(cmp.Or(s.Review.Proposed, s.Identity())) }

// Publish shows the store to customers, or sends a new one to review.
func (s *Store) Publish(hasPaymentInfo bool, vetting Vetting, now time.Time) error {
	switch {
	case s.state.Status == Suspended:
		return ErrSuspended
	case vetting.SellerSuspended && !s.state.Vetted:
		return ErrSellerSuspended
	case !hasPaymentInfo:
		return ErrPaymentInfoMissing
	}
	cause := s.causeToReview(vetting)
	if cause == "" {
		if !s.state.Vetted {
			s.state.Review = Review{}
		}
		s.state.Status, s.state.Vetted = Published, true
		return nil
	}
	if vetting.Required {
		if err := s.state.Registration.checkFull(); err != nil {
			return err
		}
	}
	if s.state.Review.Status != ReviewPending || s.state.Review.Cause != cause {
		s.state.Review = Review{Status: ReviewPending, Cause: cause, RequestedAt: now}
	}
	return nil
}

// Recheckable reports whether an account that is saved now can send the store to review. Before it is published, that does.
func (s State) Recheckable() bool {
	cleared := s.Review.Status == ReviewApproved && (s.Review.Cause == SharedBankAccount || s.Review.Cause == SharedPaymentAccount)
	return s.Vetted && s.Status != Suspended && !cleared
}

// ReviewAgain hides a store that has saved a suspended one's account after it was published. Its orders go on.
func (s *Store) ReviewAgain(cause ReviewCause, now time.Time) {
	if s.state.Recheckable() {
		s.state.Details, s.state.Status, s.state.Vetted = s.state.AsTyped(), Draft, false
		s.state.Review = Review{Status: ReviewPending, Cause: cause, RequestedAt: now}
	}
}

// causeToReview remembers what a new store had in common with a suspended one, so that hiding it afterwards gains nothing.
func (s *Store) causeToReview(vetting Vetting) ReviewCause {
	switch earlier := s.state.Review.Cause; {
	case s.state.Vetted:
		return ""
	case vetting.Shared != "":
		return vetting.Shared
	case earlier != "" && earlier != NewStore:
		return earlier
	case bool(vetting.Required):
		return NewStore
	}
	return ""
}

// reviewEdit returns the identity that is on show after an edit.
func (s *Store) reviewEdit(typed Identity, vetting Vetting, now time.Time) (Identity, error) {
	shown, review := s.state.Identity(), &s.state.Review
	reviewed := bool(vetting.Required) || vetting.Shared != "" && typed.Registration.Number != shown.Registration.Number
	if bool(vetting.Required) && typed.Registration != shown.Registration && (s.state.Vetted || review.Status == ReviewPending) {
		if err := typed.Registration.checkFull(); err != nil {
			return shown, err
		}
	}
	switch {
	case !s.state.Vetted:
		return typed, nil
	case typed == review.Proposed:
		return shown, nil
	case typed != shown && reviewed:
		*review = Review{Status: ReviewPending, Cause: cmp.Or(vetting.Shared, ChangedIdentity), RequestedAt: now, Proposed: typed}
		return shown, nil
	}
	s.withdrawReview()
	return typed, nil
}

func (s *Store) withdrawReview() {
	if review := &s.state.Review; review.Status == ReviewPending {
		review.Status, review.Proposed = ReviewWithdrawn, Identity{}
	}
}

// Approve publishes a new store, or puts the change on show.
func (s *Store) Approve(sellerSuspended bool, seen revision.Seen) error {
	switch err := s.checkInReview(seen); {
	case err != nil:
		return err
	case s.state.Status == Suspended:
		return ErrSuspended
	case s.state.Vetted:
		s.state.Details = s.state.AsTyped()
	case sellerSuspended:
		return ErrSellerSuspended
	default:
		s.state.Status, s.state.Vetted = Published, true
	}
	s.state.Review.Status, s.state.Review.Proposed = ReviewApproved, Identity{}
	return nil
}

// Reject leaves a new store a draft, and drops a change. The seller is shown the reason.
func (s *Store) Reject(reason string, seen revision.Seen) error {
	var bad fault.Fields
	reason = text.Required(&bad, "reason", reason, 500)
	if err := cmp.Or(bad.Err(), s.checkInReview(seen)); err != nil {
		return err
	}
	s.state.Review.Status, s.state.Review.Rejection, s.state.Review.Proposed = ReviewRejected, reason, Identity{}
	s.state.Revision++ // A form that still shows the change must not send it again unnoticed.
	return nil
}

func (s *Store) checkInReview(seen revision.Seen) error {
	if s.state.Review.Status != ReviewPending {
		return ErrNotInReview
	}
	return seen.Check(s.state.Revision)
}

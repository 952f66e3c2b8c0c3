// Package importing changes many stores and products at once: it works out what would change, and keeps that until it is applied.
package importing

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/platform/fault"
)

const (
	// Lifetime is how long a preview can be applied, and how long the result can be read after that.
	Lifetime = 24 * time.Hour
	// MaxKept is how many imports an account keeps. A new one takes the place of the oldest.
	MaxKept = 10
	// MaxProblems is how many problems are listed. All are counted.
	MaxProblems = 1000

	maxWarnings = 100
	maxAttempts = 5
)

// The refusals of an import.
var (
	ErrNotFound  = fault.NotFound("import")
	ErrHasErrors = fault.Conflict("import_has_errors", "correct the errors, and send the file again")
	ErrOutdated  = fault.Conflict("import_outdated", "the stores or products have changed since the preview; make a new one")
	ErrUnderWay  = fault.Conflict("import_under_way", "another import of this account is being applied")
	ErrGivenUp   = fault.Conflict("import_failed", "the import could not be applied, and changed nothing; make a new preview")
)

// Status is how far an import has come. Only Applied has changed anything.
type Status string

// The statuses.
const (
	Invalid  Status = "invalid"
	Ready    Status = "ready"
	Applying Status = "applying"
	Applied  Status = "applied"
	Failed   Status = "failed"
)

// State is an import as it is stored and shown.
type State struct {
	ID uuid.UUID
	// AccountID is the sender's, or that of the owner of the key that sent it. KeyID is zero unless a key did.
	AccountID, KeyID uuid.UUID
	Language         account.Language
	Status           Status
	// Failure is the code of the refusal that made it fail.
	Failure string
	Counts
	Warnings []sheet.Problem
	// StoreIDs are the stores that it names.
	StoreIDs []uuid.UUID
	// Digest stands for the changes that the preview showed.
	Digest []byte
	// Done counts the stores and products that this attempt has written.
	Done, Attempt        int
	CreatedAt, ExpiresAt time.Time
}

// Actor returns the sender, with whose permissions it is applied.
func (s State) Actor() access.Actor {
	if s.KeyID != uuid.Nil {
		return access.Actor{Role: access.APIKey, KeyID: s.KeyID}
	}
	return access.Actor{Role: access.Seller, AccountID: s.AccountID}
}

// Import guards the changes to a State.
type Import struct {
	state State
}

// New returns the preview of a plan.
func New(id, accountID, keyID uuid.UUID, plan Plan, now time.Time) *Import {
	state := State{
		ID: id, AccountID: accountID, KeyID: keyID, Language: plan.Language, Status: Ready, Counts: plan.Counts,
		Warnings: plan.Warnings[:min(len(plan.Warnings), maxWarnings)], StoreIDs: plan.StoreIDs, Digest: plan.digest(),
		CreatedAt: now, ExpiresAt: now.Add(Lifetime),
	}
	if plan.Errors > 0 {
		state.Status = Invalid
	}
	return &Import{state}
}

// Restore returns an import that was stored.
func Restore(state State) *Import { return &Import{state} }

// State returns the import's data.
func (i *Import) State() State { return i.state }

// Start asks for the import to be applied. A repeat changes nothing.
func (i *Import) Start(now time.Time) error {
	switch i.state.Status {
	case Invalid:
		return ErrHasErrors
	case Failed:
		return ErrGivenUp
	case Ready:
		i.state.Status, i.state.ExpiresAt = Applying, now.Add(Lifetime)
	case Applying, Applied:
	}
	return nil
}

// CheckAttempt gives up on an import that keeps being cut short, since it may be the cause.
func (i *Import) CheckAttempt() error {
	if i.state.Attempt > maxAttempts {
		return ErrGivenUp
	}
	return nil
}

// CheckSeen refuses a plan that would do anything else than the preview showed.
func (i *Import) CheckSeen(plan Plan) error {
	if plan.Errors > 0 || !bytes.Equal(plan.digest(), i.state.Digest) {
		return ErrOutdated
	}
	return nil
}

// Succeed notes that every change has been made.
func (i *Import) Succeed(newStoreIDs []uuid.UUID) {
	i.state.Status, i.state.Done, i.state.StoreIDs = Applied, i.state.Total(), slices.Concat(i.state.StoreIDs, newStoreIDs)
}

// Fail notes that no change has been made, and that none will be.
func (i *Import) Fail(refusal *fault.Error) {
	if errors.Is(refusal, revision.ErrOutdated) || errors.Is(refusal, food.ErrRetired) || errors.Is(refusal, food.ErrSKUTaken) {
		refusal = ErrOutdated // An edit has come between the last look and the store's lock.
	}
	i.state.Status, i.state.Failure, i.state.Done = Failed, refusal.Code, 0
}

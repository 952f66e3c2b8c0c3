package account

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// ErrBlocked refuses a new order.
var ErrBlocked = fault.New(fault.KindForbidden, "account_blocked", "this account may not order at the moment; contact support")

// Forever is the end of a block that has none.
var Forever = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)

// Block keeps a customer from ordering. Its reason is for operators.
type Block struct {
	ID        uuid.UUID
	AccountID uuid.UUID
	Reason    string
	Operator  string
	At, Until time.Time
	// LiftedAt is zero unless the block was lifted or replaced before its end.
	LiftedAt time.Time
}

// Blocked reports whether the account may not order.
func (s State) Blocked(now time.Time) bool { return now.Before(s.BlockedUntil) }

// Block replaces any block that is in force. An erased account is refused, since nothing would tell its person's next one.
func (a *Account) Block(id uuid.UUID, reason string, until time.Time, operator string, now time.Time) (Block, error) {
	if a.state.Role != Customer || a.state.Anonymous {
		return Block{}, ErrNotFound
	}
	var bad fault.Fields
	if reason = text.Required(&bad, "reason", reason, 500); !until.After(now) {
		bad.Add("until", "must be in the future")
	}
	if err := bad.Err(); err != nil {
		return Block{}, err
	}
	a.state.BlockedUntil = until
	return Block{ID: id, AccountID: a.state.ID, Reason: reason, Operator: operator, At: now, Until: until}, nil
}

// Unblock lets the customer order again.
func (a *Account) Unblock() { a.state.BlockedUntil = time.Time{} }

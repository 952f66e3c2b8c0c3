package bulk

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"

	"lastcall/platform/fault"
)

var errBusy = &fault.Error{
	Kind: fault.KindRateLimited, Code: "rate_limited", Message: "this account's last preview or workbook is still being made", RetryAfter: time.Second,
}

// Turns lets a replica hold one file in memory at a time. An account has one place in the line, together with its keys,
// so its many files hold up another account by one at most.
type Turns struct {
	room   *semaphore.Weighted
	inLine sync.Map
}

// NewTurns returns an empty line.
func NewTurns() *Turns { return &Turns{room: semaphore.NewWeighted(1)} }

func (t *Turns) take(ctx context.Context, accountID uuid.UUID) (end func(), _ error) {
	if _, busy := t.inLine.LoadOrStore(accountID, true); busy {
		return nil, errBusy
	}
	if err := t.room.Acquire(ctx, 1); err != nil {
		t.inLine.Delete(accountID)
		return nil, fault.Unavailable("working on files", err)
	}
	return func() {
		t.room.Release(1)
		t.inLine.Delete(accountID)
	}, nil
}

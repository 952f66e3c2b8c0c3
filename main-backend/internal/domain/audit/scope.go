package audit

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/fault"
)

// Period takes in what changed from From until before To. A zero bound is open.
type Period struct{ From, To time.Time }

// Scope is what an audit checks. A zero StoreID is every store.
type Scope struct {
	Period
	StoreID uuid.UUID
}

// ParseScope takes instants or dates in Korea, where "to" includes its day. Each may be empty.
func ParseScope(from, to, storeID string) (scope Scope, err error) {
	var bad fault.Fields
	if from != "" {
		scope.From, err = calendar.ParseBound(from, 0, calendar.Korea.Location())
		bad.Check("from", err)
	}
	if to != "" {
		scope.To, err = calendar.ParseBound(to, 1, calendar.Korea.Location())
		bad.Check("to", err)
	}
	if len(bad) == 0 && to != "" && !scope.From.Before(scope.To) {
		bad.Add("to", "must be after from")
	}
	if storeID != "" {
		if scope.StoreID, err = uuid.Parse(strings.TrimSpace(storeID)); err != nil || scope.StoreID == uuid.Nil {
			bad.Add("store_id", "must be a store's id")
		}
	}
	return scope, bad.Err()
}

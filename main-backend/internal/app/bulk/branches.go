package bulk

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

// publishers is small, since each holds a connection or a call to payment-backend.
const publishers = 4

// Branches does the same to many stores, with a result for each.
type Branches struct {
	Guard  *catalog.Guard
	Stores *catalog.Stores
}

// Publication is what became of one store. It has a State unless it has a Refusal.
type Publication struct {
	StoreID uuid.UUID
	State   store.State
	Refusal *fault.Error
}

// Publish publishes each store, or sends it to review. One that is refused does not stop the others, and a repeat does no harm.
func (s *Branches) Publish(ctx context.Context, actor access.Actor, storeIDs []uuid.UUID) ([]Publication, error) {
	if err := s.Guard.CheckAll(ctx, actor, access.EditStore, storeIDs); err != nil {
		return nil, err
	}
	results := make([]Publication, len(storeIDs))
	var group errgroup.Group
	group.SetLimit(publishers)
	for i, id := range storeIDs {
		group.Go(func() error {
			results[i].StoreID = id
			err := fault.Contain(func() (err error) {
				results[i].State, err = s.Stores.Publish(ctx, actor, id)
				return err
			})
			var refused bool
			if results[i].Refusal, refused = errors.AsType[*fault.Error](err); refused {
				return nil
			}
			return err
		})
	}
	return results, group.Wait()
}

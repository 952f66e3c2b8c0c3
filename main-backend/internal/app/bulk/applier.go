package bulk

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/bulkports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/fault"
)

const (
	// lease is how long an import waits after its replica has died.
	lease      = 10 * time.Second
	renewEvery = 300 * time.Millisecond
)

// Applier applies the imports that have been asked for, one at a time on each replica.
// The changes and the outcome are one transaction, so an attempt that is cut short leaves nothing, and is simply made again.
type Applier struct {
	Tx       ports.Transactor
	Planner  *Planner
	Batch    *catalog.Batch
	Accounts identityports.Accounts
	Imports  bulkports.Imports
}

// ApplyNext applies the import that has waited longest. A refusal ends it; after an outage it is taken again.
func (s *Applier) ApplyNext(ctx context.Context) error {
	taken, found, err := s.Imports.Take(ctx, lease)
	if err != nil || !found {
		return err
	}
	var done atomic.Int64
	defer s.keepLease(ctx, taken, &done)()

	err = s.apply(ctx, importing.Restore(taken), func(count int) { done.Add(int64(count)) })
	if refusal, refused := errors.AsType[*fault.Error](err); refused && refusal.Kind != fault.KindUnavailable {
		failed := importing.Restore(taken)
		failed.Fail(refusal)
		err = s.Imports.Finish(ctx, failed.State())
	}
	if errors.Is(err, importing.ErrNotFound) { // Another replica has taken over, or an erasure has deleted it.
		return nil
	}
	return err
}

// apply plans before it takes any lock, to hold the locks briefly. The edits' revisions refuse what has changed in between.
func (s *Applier) apply(ctx context.Context, taken *importing.Import, wrote func(int)) error {
	state := taken.State()
	edits, err := s.edits(ctx, taken)
	if err != nil {
		return err
	}
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		if err := lockActive(ctx, s.Accounts, state.AccountID); err != nil {
			return err
		}
		created, err := s.Batch.Apply(ctx, state.Actor(), edits, wrote)
		if err != nil {
			return err
		}
		taken.Succeed(created)
		return s.Imports.Finish(ctx, taken.State())
	})
}

func (s *Applier) edits(ctx context.Context, taken *importing.Import) ([]catalog.StoreEdit, error) {
	if err := taken.CheckAttempt(); err != nil {
		return nil, err
	}
	state := taken.State()
	from, err := s.Planner.admit(ctx, state.Actor())
	if err != nil {
		return nil, err
	}
	book, err := s.Imports.Book(ctx, state.ID)
	if err != nil {
		return nil, err
	}
	plan, err := s.Planner.plan(ctx, from, book, state.Language)
	if err != nil {
		return nil, err
	}
	edits := make([]catalog.StoreEdit, len(plan.Edits))
	for i, edit := range plan.Edits {
		edits[i] = catalog.StoreEdit(edit)
	}
	return edits, taken.CheckSeen(plan)
}

// keepLease writes the progress outside the transaction, so that it can be read meanwhile.
func (s *Applier) keepLease(ctx context.Context, taken importing.State, done *atomic.Int64) (stop func()) {
	stopped := make(chan struct{})
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for ticks := time.Tick(renewEvery); ; {
			select {
			case <-stopped:
				return
			case <-ticks:
				taken.Done = int(done.Load())
				_ = s.Imports.Renew(ctx, taken, lease) // If the lease is lost, Finish refuses the attempt.
			}
		}
	})
	return func() {
		close(stopped)
		renewing.Wait()
	}
}

package bulk

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/bulkports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/page"
)

// Imports is how a seller sees what many changes would do, and then asks for them.
type Imports struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Guard       *catalog.Guard
	Planner     *Planner
	Turns       *Turns
	Idempotency *app.Idempotency
	Accounts    identityports.Accounts
	Files       bulkports.Files
	Imports     bulkports.Imports
}

// Saved is an import after a write that can be repeated.
type Saved struct{ importing.State }

// Subject implements app.Result.
func (Saved) Subject() ports.Subject { return ports.Subject{} }

// PreviewFile stores what a CSV or XLSX file would change, and its problems. It changes no store and no product.
func (s *Imports) PreviewFile(ctx context.Context, actor access.Actor, file []byte, language account.Language, request app.Request[Saved]) error {
	return s.preview(ctx, actor, language, request.For(actor, "previewImport"), func() (sheet.Book, error) {
		grids, err := s.Files.Read(ctx, file)
		if err != nil {
			return sheet.Book{}, err
		}
		return sheet.Read(grids)
	})
}

// PreviewChange is PreviewFile for the same hours, holidays or products at many stores.
func (s *Imports) PreviewChange(ctx context.Context, actor access.Actor, change importing.BranchChange, language account.Language, request app.Request[Saved]) error {
	if err := s.Guard.CheckAll(ctx, actor, access.EditStore, change.StoreIDs); err != nil {
		return err
	}
	return s.preview(ctx, actor, language, request.For(actor, "previewBranchChange"), func() (sheet.Book, error) {
		shops, err := s.Planner.stores(ctx, change.StoreIDs)
		var source []food.State
		if err == nil && change.Products != nil {
			source, err = s.productsToCopy(ctx, actor, change.Products.From)
		}
		if err != nil {
			return sheet.Book{}, err
		}
		return change.Book(shops, source)
	})
}

func (s *Imports) productsToCopy(ctx context.Context, actor access.Actor, storeID uuid.UUID) (products []food.State, _ error) {
	if err := s.Guard.Check(ctx, actor, access.EditProducts, storeID); err != nil {
		return nil, err
	}
	var budget sheet.Budget
	for product, err := range s.Planner.onSale(ctx, storeID) {
		if err := cmp.Or(err, budget.Spend([]string{product.Description})); err != nil {
			return nil, err
		}
		products = append(products, product)
	}
	return products, nil
}

func (s *Imports) preview(ctx context.Context, actor access.Actor, language account.Language, request app.Request[Saved], read func() (sheet.Book, error)) error {
	from, err := s.Planner.admit(ctx, actor)
	if err != nil {
		return err
	}
	if actor.Role != access.APIKey { // A key makes no store, and nobody is there to be asked.
		if err := s.Guard.CheckConsent(ctx, actor.AccountID); err != nil {
			return err
		}
	}
	endTurn, err := s.Turns.take(ctx, from.accountID)
	if err != nil {
		return err
	}
	defer endTurn()
	book, err := read()
	if err != nil {
		return err
	}
	plan, err := s.Planner.plan(ctx, from, book, language)
	if err != nil {
		return err
	}
	preview := importing.New(uuid.Must(uuid.NewV7()), from.accountID, actor.KeyID, plan, s.Clock.Now()).State()
	return app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (Saved, error) {
		return Saved{preview}, s.Tx.InTx(ctx, func(ctx context.Context) error {
			if err := lockActive(ctx, s.Accounts, from.accountID); err != nil {
				return err
			}
			return s.Imports.Add(ctx, preview, book, plan)
		})
	})
}

// lockActive makes a withdrawal come wholly before the transaction, or after it.
func lockActive(ctx context.Context, accounts identityports.Accounts, id uuid.UUID) error {
	holder, err := accounts.Lock(ctx, id)
	if err == nil && !holder.Active() {
		return account.ErrInactive
	}
	return err
}

// Get returns one of the actor's own imports, as long as they may edit the stores that it names.
func (s *Imports) Get(ctx context.Context, actor access.Actor, id uuid.UUID) (importing.State, error) {
	if err := actor.Check(access.WorkAtStores); err != nil {
		return importing.State{}, err
	}
	state, err := s.Imports.Get(ctx, actor.ID(), id, s.Clock.Now())
	if err == nil {
		err = s.Guard.CheckAll(ctx, actor, access.EditProducts, state.StoreIDs)
	}
	if err != nil {
		return importing.State{}, err
	}
	return state, nil
}

// Changes lists what the preview would create or change: the stores, and then each store's products.
func (s *Imports) Changes(ctx context.Context, actor access.Actor, id uuid.UUID, request page.Request) (page.List[importing.Change], error) {
	if _, err := s.Get(ctx, actor, id); err != nil {
		return page.List[importing.Change]{}, err
	}
	return s.Imports.Changes(ctx, id, request)
}

// Problems lists the preview's errors, by sheet and row.
func (s *Imports) Problems(ctx context.Context, actor access.Actor, id uuid.UUID, request page.Request) (page.List[sheet.Problem], error) {
	if _, err := s.Get(ctx, actor, id); err != nil {
		return page.List[sheet.Problem]{}, err
	}
	return s.Imports.Problems(ctx, id, request)
}

// Apply hands the preview to the Applier, which works in the background.
func (s *Imports) Apply(ctx context.Context, actor access.Actor, id uuid.UUID, request app.Request[Saved]) error {
	state, err := s.Get(ctx, actor, id)
	if err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "applyImport", id), func(ctx context.Context) (Saved, error) {
		preview := importing.Restore(state)
		if err := preview.Start(s.Clock.Now()); err != nil {
			return Saved{}, err
		}
		// A commit wakes the job.
		return Saved{preview.State()}, s.Tx.InTx(ctx, func(ctx context.Context) error { return s.Imports.Queue(ctx, preview.State()) })
	})
}

// Prune deletes the imports that have expired.
func (s *Imports) Prune(ctx context.Context) error { return s.Imports.PruneExpired(ctx, s.Clock.Now()) }

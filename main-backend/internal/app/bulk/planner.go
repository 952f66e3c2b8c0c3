package bulk

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/importing"
	"lastcall/main-backend/internal/domain/sheet"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

// Planner reads what a plan is made against.
type Planner struct {
	Clock    ports.Clock
	Guard    *catalog.Guard
	Batch    *catalog.Batch
	Stores   catalogports.Stores
	Products catalogports.Products
}

// sender is an actor who may edit stores, or who has none yet.
type sender struct {
	access.Actor
	// accountID is the actor's own, or that of a key's owner.
	accountID uuid.UUID
	roles     access.Grants
}

func (p *Planner) admit(ctx context.Context, actor access.Actor) (sender, error) {
	roles, err := p.Guard.StoresWith(ctx, actor, access.ViewStore)
	switch {
	case err != nil:
		return sender{}, err
	case len(roles.With(access.EditProducts)) == 0 && (len(roles) > 0 || actor.Check(access.OwnStores) != nil):
		return sender{}, access.ErrForbidden
	case actor.AccountID != uuid.Nil:
		return sender{actor, actor.AccountID, roles}, nil
	}
	shop, err := p.Stores.Get(ctx, roles.StoreIDs()[0]) // A key's stores have one owner.
	return sender{actor, shop.SellerID, roles}, err
}

// stores returns the oldest first.
func (p *Planner) stores(ctx context.Context, ids []uuid.UUID) ([]store.State, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	list, err := p.Stores.List(ctx, catalogports.StoreFilter{Among: ids}, page.Request{Limit: len(ids)})
	return list.Items, err
}

// onSale reads a store's products as they are needed.
func (p *Planner) onSale(ctx context.Context, storeID uuid.UUID) iter.Seq2[food.State, error] {
	const pageSize = 500
	return func(yield func(food.State, error) bool) {
		for cursor := new(""); cursor != nil; {
			list, err := p.Products.ListOfStore(ctx, storeID, page.Request{Limit: pageSize, Cursor: *cursor})
			if err != nil {
				yield(food.State{}, err)
				return
			}
			for _, product := range list.Items {
				if !product.Retired() && !yield(product, nil) {
					return
				}
			}
			cursor = list.NextCursor
		}
	}
}

func (p *Planner) plan(ctx context.Context, from sender, book sheet.Book, language account.Language) (importing.Plan, error) {
	shops, err := p.stores(ctx, from.roles.StoreIDs())
	if err != nil {
		return importing.Plan{}, err
	}
	return importing.Make(book, importing.Facts{
		Stores: shops, Roles: from.roles, IsAccount: from.Check(access.OwnStores) == nil, Now: p.Clock.Now(),
		Vetting: func(number string) (store.Vetting, error) { return p.Batch.Vetting(ctx, number) },
		Products: func(storeID uuid.UUID, ids []uuid.UUID, skus []string) ([]food.State, error) {
			return p.Products.Named(ctx, storeID, ids, skus)
		},
	}, language)
}

package catalog

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
)

// productsPerWrite keeps a statement small.
const productsPerWrite = 500

// Batch makes many edits in one transaction, by the rules of single ones.
type Batch struct {
	Updater  *Updater
	Stores   *Stores
	Products *Products
}

// StoreEdit is all that changes at one store.
type StoreEdit struct {
	// StoreID is zero for a new store.
	StoreID uuid.UUID
	// Details is nil if only products change.
	Details  *store.Details
	Seen     revision.Seen
	Products []food.Edit
}

// addedAllergens is a product after an edit, with what it declared before.
type addedAllergens struct {
	product  food.State
	declared []food.Allergen
}

// Vetting says what would decide whether an edit with this registration number needs a review.
func (b *Batch) Vetting(ctx context.Context, number string) (store.Vetting, error) {
	return b.Stores.Vetter.ofRegistration(ctx, number)
}

// Apply makes all the edits or none, and returns the ids of the new stores. It tells wrote of each few stores and products.
// Orders wait for nothing but the warnings of allergens, which therefore come last. Commit soon after it.
func (b *Batch) Apply(ctx context.Context, actor access.Actor, edits []StoreEdit, wrote func(count int)) (created []uuid.UUID, _ error) {
	// New stores come first, in the order given. The others are locked in the order of their ids, so that two batches cannot deadlock.
	edits = slices.SortedStableFunc(slices.Values(edits), func(a, b StoreEdit) int { return bytes.Compare(a.StoreID[:], b.StoreID[:]) })
	err := b.Updater.Tx.InTx(ctx, func(ctx context.Context) (err error) {
		shops, added := make([]store.State, len(edits)), make([][]addedAllergens, len(edits))
		for i, edit := range edits {
			if edit.StoreID == uuid.Nil {
				if edit.StoreID, err = b.addStore(ctx, actor, *edit.Details); err != nil {
					return err
				}
				created, edit.Details = append(created, edit.StoreID), nil
				wrote(1)
			}
			if shops[i], added[i], err = b.editStore(ctx, actor, edit, wrote); err != nil {
				return err
			}
		}
		for i := 0; i < len(shops) && err == nil; i++ {
			err = b.warnBuyers(ctx, shops[i], added[i])
		}
		return err
	})
	return created, err
}

func (b *Batch) addStore(ctx context.Context, actor access.Actor, details store.Details) (uuid.UUID, error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return uuid.Nil, err
	}
	created, err := store.New(uuid.Must(uuid.NewV7()), actor.AccountID, details, b.Updater.Clock.Now())
	if err != nil {
		return uuid.Nil, err
	}
	return created.State().ID, b.Updater.Stores.Save(ctx, created.State())
}

func (b *Batch) editStore(ctx context.Context, actor access.Actor, edit StoreEdit, wrote func(int)) (_ store.State, added []addedAllergens, _ error) {
	state, err := b.Updater.Update(ctx, edit.StoreID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if edit.Details != nil {
			if err := b.Updater.Guard.Check(ctx, actor, access.EditStore, edit.StoreID); err != nil {
				return err
			}
			if err := b.Stores.edit(ctx, actor, shop, *edit.Details, edit.Seen, now); err != nil {
				return err
			}
			wrote(1)
		}
		if len(edit.Products) == 0 {
			return nil
		}
		if err := b.Updater.Guard.Check(ctx, actor, access.EditProducts, edit.StoreID); err != nil {
			return err
		}
		for some := range slices.Chunk(edit.Products, productsPerWrite) {
			more, err := b.saveProducts(ctx, edit.StoreID, some, now)
			if err != nil {
				return err
			}
			added = append(added, more...)
			wrote(len(some))
		}
		return b.Updater.restock(ctx, edit.StoreID, now)
	})
	return state, added, err
}

func (b *Batch) saveProducts(ctx context.Context, storeID uuid.UUID, edits []food.Edit, now time.Time) (added []addedAllergens, _ error) {
	ids := make([]uuid.UUID, len(edits))
	for i, edit := range edits {
		ids[i] = edit.ID
	}
	stored, err := b.Products.Products.Named(ctx, storeID, ids, nil)
	if err != nil {
		return nil, err
	}
	saved := make([]food.State, len(edits))
	for i, edit := range edits {
		var product *food.Product
		at := slices.IndexFunc(stored, func(state food.State) bool { return state.ID == edit.ID })
		switch {
		case edit.ID == uuid.Nil:
			product, err = food.New(uuid.Must(uuid.NewV7()), storeID, edit.Details, now)
		case at < 0:
			err = food.ErrNotFound
		default:
			product = food.Restore(stored[at])
			err = product.Edit(edit.Details, edit.Seen)
		}
		if err != nil {
			return nil, err
		}
		if saved[i] = product.State(); at >= 0 && len(food.AddedAllergens(stored[at].Allergens, saved[i].Allergens)) > 0 {
			added = append(added, addedAllergens{saved[i], stored[at].Allergens})
		}
	}
	return added, b.Products.Products.SaveAll(ctx, saved)
}

// warnBuyers is announceAllergens for many products. It passes over those that nobody has ordered, since the store's orders wait meanwhile.
func (b *Batch) warnBuyers(ctx context.Context, shop store.State, added []addedAllergens) error {
	if len(added) == 0 {
		return nil
	}
	days, err := lockDaysToWarn(ctx, b.Updater.Days, shop.ID, b.Updater.Clock.Now())
	for i := 0; i < len(days) && err == nil; i++ {
		err = b.warnBuyersOf(ctx, days[i], added)
	}
	return err
}

// warnBuyersOf reads the clock under the day's lock, so that no warning is older than its order.
func (b *Batch) warnBuyersOf(ctx context.Context, day store.Day, added []addedAllergens) error {
	now := b.Updater.Clock.Now()
	ordered, err := b.Stores.Orders.ProductsOrdered(ctx, day)
	for i := 0; i < len(added) && err == nil; i++ {
		if slices.Contains(ordered, added[i].product.ID) {
			err = b.Updater.Subscriber.AllergensAdded(ctx, day, added[i].product, added[i].declared, now)
		}
	}
	return err
}

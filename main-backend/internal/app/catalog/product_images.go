package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
)

// SetOfProduct gives a product an uploaded image, in place of the one that it has.
func (s *Images) SetOfProduct(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID, upload []byte) (food.State, error) {
	if err := s.Guard.Check(ctx, actor, access.EditProducts, storeID); err != nil {
		return food.State{}, err
	}
	if _, err := s.Products.Get(ctx, storeID, productID); err != nil {
		return food.State{}, err
	}
	id, err := s.Uploads.Put(ctx, upload)
	if err != nil {
		return food.State{}, err
	}
	return s.replaceOfProduct(ctx, actor, storeID, productID, id)
}

// RemoveOfProduct leaves a product without an image.
func (s *Images) RemoveOfProduct(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID) error {
	_, err := s.replaceOfProduct(ctx, actor, storeID, productID, uuid.Nil)
	return err
}

func (s *Images) replaceOfProduct(ctx context.Context, actor access.Actor, storeID, productID, id uuid.UUID) (saved food.State, err error) {
	_, err = s.Updater.UpdateAs(ctx, actor, access.EditProducts, storeID, func(ctx context.Context, _ *store.Store, _ time.Time) error {
		product, err := s.Products.Get(ctx, storeID, productID)
		if err != nil {
			return err
		}
		if old := product.ReplaceImage(id); old != uuid.Nil {
			if err := s.Removals.Schedule(ctx, []uuid.UUID{old}, 0); err != nil {
				return err
			}
		}
		saved = product.State()
		if err := s.Products.Save(ctx, saved); err != nil || id == uuid.Nil {
			return err
		}
		return s.Uploads.Keep(ctx, id)
	})
	return saved, err
}

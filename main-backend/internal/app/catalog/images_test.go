package catalog_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/fault"
	"lastcall/platform/queue"
)

func TestAnImagesRemovalIsScheduledUntilTheStoreHasIt(t *testing.T) {
	for _, failure := range []error{nil, apptest.ErrDown} {
		r := newRig(t)
		gomock.InOrder(
			r.renderer.EXPECT().Render(apptest.OutsideTx, []byte("photo")),
			r.removals.EXPECT().Schedule(apptest.OutsideTx, gomock.Len(1), 10*time.Minute),
			r.files.EXPECT().Put(apptest.OutsideTx, apptest.Any, apptest.Any).Return(failure),
		)
		if failure == nil {
			r.removals.EXPECT().Remove(apptest.InTx, apptest.Any)
		}

		assert.ErrorIs(t, r.addImage(t, apptest.Seller), failure)
		assert.Equal(t, failure == nil, len(r.shop.State().Images) == 1)
	}
}

func TestOnlyAStoresOwnImageIsFeaturedOrRemoved(t *testing.T) {
	r, first, second := newRig(t), uuid.New(), uuid.New()
	require.NoError(t, errors.Join(r.shop.AddImage(first), r.shop.AddImage(second)))

	assert.Equal(t, []uuid.UUID{second, first}, apptest.Must(r.Images.Feature(t.Context(), apptest.Seller, r.id, second))(t).Images)
	assert.Equal(t, fault.KindNotFound, fault.KindOf(r.Images.Remove(t.Context(), apptest.Seller, r.id, uuid.New())))

	r.removals.EXPECT().Schedule(apptest.InTx, []uuid.UUID{first}, time.Duration(0))
	require.NoError(t, r.Images.Remove(t.Context(), apptest.Seller, r.id, first))

	r.files.EXPECT().Get(apptest.Any, second, store.Thumbnail).Return([]byte("jpeg"), nil)
	assert.Equal(t, []byte("jpeg"), apptest.Must(r.Images.Get(t.Context(), apptest.Visitor, second, store.Thumbnail))(t))
}

func TestAFileThatCannotBeDeletedStaysQueued(t *testing.T) {
	r, id := newRig(t), uuid.New()
	r.removals.EXPECT().Claim(apptest.Any, apptest.Any, apptest.Any).Return([]queue.Item[uuid.UUID]{{ID: id, Attempts: 5000, Value: id}}, nil)
	r.files.EXPECT().Delete(apptest.Any, id).Return(apptest.ErrDown)
	r.removals.EXPECT().Postpone(apptest.Any, id, apptest.Any)

	assert.ErrorIs(t, r.Images.DeleteRemovedFiles(t.Context()), apptest.ErrDown)
}

func TestAProductsNewImageSendsItsOldOneAway(t *testing.T) {
	r, old := newRig(t), uuid.New()
	bread := food.Restore(food.State{ID: uuid.New(), StoreID: r.id, Image: old})
	r.products.EXPECT().Get(apptest.Any, r.id, bread.State().ID).Return(bread, nil).AnyTimes()
	r.products.EXPECT().Save(apptest.InTx, apptest.Any).Times(2)
	r.renderer.EXPECT().Render(apptest.OutsideTx, []byte("photo"))
	r.removals.EXPECT().Schedule(apptest.OutsideTx, gomock.Len(1), 10*time.Minute)
	r.files.EXPECT().Put(apptest.OutsideTx, apptest.Any, apptest.Any)
	r.removals.EXPECT().Schedule(apptest.InTx, []uuid.UUID{old}, time.Duration(0))
	r.removals.EXPECT().Remove(apptest.InTx, gomock.Not(old))

	replaced := apptest.Must(r.Images.SetOfProduct(t.Context(), apptest.Seller, r.id, bread.State().ID, []byte("photo")))(t)

	r.removals.EXPECT().Schedule(apptest.InTx, []uuid.UUID{replaced.Image}, time.Duration(0))
	require.NoError(t, r.Images.RemoveOfProduct(t.Context(), apptest.Seller, r.id, replaced.ID))
	assert.Zero(t, bread.State().Image)
}

package catalog_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestANewProductGoesOnSaleOnlyDuringABusinessDay(t *testing.T) {
	r := newRig(t)
	r.products.EXPECT().Save(apptest.InTx, gomock.Cond(func(p food.State) bool { return p.StoreID == r.id })).Times(2)
	r.createProduct(t)

	r.open(t).expectOffersOpened()
	r.createProduct(t)
}

func TestOnlyAnAddedAllergenIsAnnounced(t *testing.T) {
	r, bread := newRig(t).open(t), fixture.Offer(1000, 5).Product
	r.products.EXPECT().Get(apptest.InTx, r.id, bread.ID).Return(food.Restore(bread), nil).Times(3)
	r.products.EXPECT().Save(apptest.InTx, apptest.Any).Times(3)
	r.days.EXPECT().Lock(apptest.InTx, store.DayID{StoreID: r.id, Date: "2026-03-08"})
	r.subscriber.EXPECT().AllergensAdded(apptest.InTx, r.today.Day, apptest.Any, gomock.Nil(), fixture.Noon)

	for _, allergens := range [][]food.Allergen{{"wheat"}, {"wheat"}, {}} {
		bread.Allergens = allergens
		r.expectOffersOpened()
		assert.Equal(t, allergens, apptest.Must(r.Products.Edit(t.Context(), apptest.Seller, r.id, bread.ID, bread.Details, nil))(t).Allergens)
	}
}

func TestARetiredProductCanStillBeRead(t *testing.T) {
	r, bread := newRig(t), fixture.Offer(1000, 5).Product
	r.products.EXPECT().Get(apptest.Any, r.id, bread.ID).Return(food.Restore(bread), nil).Times(2)
	r.products.EXPECT().Save(apptest.InTx, gomock.Cond(food.State.Retired))

	apptest.Must(r.Products.Retire(t.Context(), apptest.Seller, r.id, bread.ID))(t)

	assert.Equal(t, fixture.Noon, apptest.Must(r.Products.Get(t.Context(), apptest.Seller, r.id, bread.ID))(t).RetiredAt)
}

func TestStockIsAdjustedByADifferenceAndNeverBelowWhatIsSold(t *testing.T) {
	r, bread := newRig(t), fixture.Offer(1000, 5)
	bread.Sold = 3
	var reply apptest.Reply[catalog.Adjusted]
	adjust := func(delta int) error {
		return r.Products.AdjustStock(t.Context(), apptest.Seller, r.id, bread.ProductID, delta, app.Request[catalog.Adjusted]{Reply: &reply})
	}
	r.products.EXPECT().Get(apptest.InTx, r.id, bread.ProductID).AnyTimes()
	assert.ErrorIs(t, adjust(1), store.ErrClosed)

	r.open(t).offers.EXPECT().Lock(apptest.InTx, r.today.ID(), []uuid.UUID{bread.ProductID}).Return([]stock.Offer{bread}, nil).Times(2)
	assert.ErrorIs(t, adjust(-3), stock.ErrBelowCommitted)

	left := stock.Level{ProductID: bread.ProductID, Quantity: 3, Sold: 3}
	gomock.InOrder(
		r.offers.EXPECT().Move(apptest.InTx, r.today.ID(), []stock.Move{{ProductID: bread.ProductID, Quantity: -2}}).Return([]stock.Level{left}, nil),
		r.subscriber.EXPECT().StockMoved(apptest.InTx, gomock.Cond(func(e stock.Event) bool { return e.Levels[0] == left })),
		r.events.EXPECT().Publish(apptest.InTx, apptest.Any),
	)
	require.NoError(t, adjust(-2))
	assert.Equal(t, left, reply.Result.Offer.Level)
}

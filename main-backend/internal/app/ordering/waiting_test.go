package ordering_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture/apptest"
)

func TestJoiningAListWhoseProductIsRetiredMeanwhileIsRefused(t *testing.T) {
	r := newRig(t)
	r.bread.Quantity = 0
	r.lists.EXPECT().StoreOf(apptest.Any, r.bread.ProductID).Return(r.storeID, nil)
	r.days.EXPECT().LockLatestShared(apptest.InTx, r.storeID).Return(r.in.StoreDay, nil)
	r.accounts.EXPECT().LockSignedIn(apptest.InTx, apptest.Any, apptest.Any)
	r.orders.EXPECT().Others(apptest.InTx, apptest.Any)
	r.offers.EXPECT().Find(apptest.InTx, apptest.Any, apptest.Any)
	r.offers.EXPECT().Lock(apptest.InTx, apptest.Any, []uuid.UUID{r.bread.ProductID}).Return([]stock.Offer{r.bread}, nil)
	r.lists.EXPECT().Put(apptest.InTx, apptest.Any)
	r.lists.EXPECT().Demand(apptest.InTx, apptest.Any)
	r.lists.EXPECT().OfCustomer(apptest.InTx, apptest.Customer.AccountID, apptest.Any).Times(2) // It leaves retired products out.

	assert.ErrorIs(t, apptest.ErrorOf(r.Waiting.Join(t.Context(), apptest.Customer, r.bread.ProductID, 1)), food.ErrNotFound)
}

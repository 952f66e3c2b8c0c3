package erasure_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/erasure"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

var anything = gomock.Any()

func TestAStoreThatOwesARefundIsKeptAndKeepsItsSellerDue(t *testing.T) {
	ctrl := gomock.NewController(t)
	accounts, eraser, history := mocks.NewMockAccounts(ctrl), mocks.NewMockEraser(ctrl), mocks.NewMockHistory(ctrl)
	searches, removals, outbox := mocks.NewMockRecentSearches(ctrl), mocks.NewMockImageRemovals(ctrl), mocks.NewMockOutbox(ctrl)
	service := &erasure.Service{
		Tx: apptest.Transactor(ctrl), Clock: apptest.Clock(ctrl), Accounts: accounts, Eraser: eraser, History: history,
		Searches: searches, ImageRemovals: removals, Outbox: outbox,
	}
	leaving, returned, suspended := uuid.New(), uuid.New(), uuid.New()
	owing, settled := store.State{ID: uuid.New()}, store.State{ID: uuid.New(), Images: []uuid.UUID{uuid.New()}}

	eraser.EXPECT().DueAccounts(anything, fixture.Noon).Return(fixture.Backlog(leaving, returned, suspended))
	accounts.EXPECT().Lock(apptest.InTx, suspended).Return(account.State{EraseAt: fixture.Noon}, nil)
	eraser.EXPECT().Suspended(apptest.InTx, suspended).Return(true, nil)
	eraser.EXPECT().Suspended(apptest.InTx, leaving)
	accounts.EXPECT().Lock(apptest.InTx, returned).Return(account.State{}, nil)
	accounts.EXPECT().Lock(apptest.InTx, leaving).Return(account.State{EraseAt: fixture.Noon}, nil)
	eraser.EXPECT().Anonymise(apptest.InTx, leaving)
	searches.EXPECT().Clear(apptest.OutsideTx, leaving)
	eraser.EXPECT().ScrubOrders(anything, anything).Times(4)
	history.EXPECT().Scrub(apptest.OutsideTx, anything).Times(2)
	eraser.EXPECT().StoresLeft(anything, leaving).Return([]store.State{owing, settled}, nil)
	eraser.EXPECT().Busy(anything, owing.ID).Return(true, nil)
	eraser.EXPECT().Busy(anything, settled.ID)
	eraser.EXPECT().EraseStore(apptest.InTx, settled.ID, fixture.Noon).Return(true, nil)
	removals.EXPECT().Schedule(apptest.InTx, settled.Images, anything)
	outbox.EXPECT().StoreWithdrawn(apptest.InTx, settled.ID)

	assert.NoError(t, service.EraseDueAccounts(t.Context()))
}

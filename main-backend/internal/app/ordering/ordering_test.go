package ordering_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

var inTx = apptest.InTx

func newService(t *testing.T) (*ordering.Service, *apptest.Desk, *mocks.MockStockGate) {
	desk := apptest.NewDesk(t)
	gate := mocks.NewMockStockGate(desk.Ctrl)
	installation := mocks.NewMockInstallation(desk.Ctrl)
	installation.EXPECT().PaymentMark(gomock.Any()).Return(order.PaymentMark("LCTEST2"), nil).AnyTimes()
	return &ordering.Service{
		Desk: desk.Desk, History: desk.History, Clock: desk.Clock, Orders: desk.Orders, Offers: desk.Offers, Gate: gate, Installation: installation,
	}, desk, gate
}

func expectPlacing(desk *apptest.Desk, in order.Conditions, offer stock.Offer) {
	gomock.InOrder(
		desk.Days.EXPECT().ShareLatest(inTx, in.StoreDay.StoreID).Return(in.StoreDay, nil),
		desk.Accounts.EXPECT().LockSignedIn(inTx, gomock.Any(), account.LoginID("login")).Return(account.State{}, nil),
		desk.Orders.EXPECT().Others(inTx, gomock.Any()),
		desk.Offers.EXPECT().Find(inTx, in.StoreDay.ID(), []uuid.UUID{offer.ProductID}).Return([]stock.Offer{offer}, nil),
	)
}

func TestPlacingTakesTheUnitsLastAndAnnouncesTheHold(t *testing.T) {
	service, desk, _ := newService(t)
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	left := []stock.Level{{ProductID: bread.ProductID, Quantity: 5, Held: 2, Version: 2}}
	expectPlacing(desk, in, bread)
	gomock.InOrder(
		desk.Orders.EXPECT().Add(inTx, apptest.Status(order.Held)),
		desk.Offers.EXPECT().Move(inTx, in.StoreDay.ID(), []stock.Move{{ProductID: bread.ProductID, Held: 2}}).Return(left, nil),
		desk.StockEvents.EXPECT().Publish(inTx, gomock.Cond(func(e stock.Event) bool {
			return e.Kind == stock.HoldTaken && e.Levels[0] == left[0] && e.Hold.ExpiresAt.After(in.Now)
		})),
	)

	placed, err := service.Place(t.Context(), uuid.New(), "login", in.StoreDay.StoreID, fixture.Basket(t, 2, bread))
	require.NoError(t, err)
	assert.EqualValues(t, 2000, placed.Total)
	assert.Regexp(t, "^LCTEST2[A-Z2-7]{17}$", placed.PaymentID)
}

func TestLosingTheLastUnitInTheDatabaseAnnouncesNothing(t *testing.T) {
	service, desk, _ := newService(t)
	in, bread := fixture.Conditions(), fixture.Offer(1000, 1)
	expectPlacing(desk, in, bread)
	desk.Orders.EXPECT().Add(inTx, gomock.Any())
	desk.Offers.EXPECT().Move(inTx, gomock.Any(), gomock.Any()).Return(nil, stock.ErrSoldOut)

	_, err := service.Place(t.Context(), uuid.New(), "login", in.StoreDay.StoreID, fixture.Basket(t, 1, bread))
	assert.ErrorIs(t, err, stock.ErrSoldOut)
}

func TestARefusalRenewsTheFigureThatTurnsAwayTheNextCustomer(t *testing.T) {
	service, desk, gate := newService(t)
	in, bread := fixture.Conditions(), fixture.Offer(1000, 0)
	basket := fixture.Basket(t, 1, bread)
	expectPlacing(desk, in, bread)
	gate.EXPECT().Observe(in.StoreDay.Day, []stock.Level{bread.Level})
	gate.EXPECT().Short(apptest.OutsideTx, in.StoreDay.StoreID, basket.Items(), in.Now).Return(basket.ProductIDs())

	_, err := service.Place(t.Context(), uuid.New(), "login", in.StoreDay.StoreID, basket)
	assert.ErrorIs(t, err, stock.ErrSoldOut)
	assert.ErrorIs(t, service.Screen(t.Context(), in.StoreDay.StoreID, basket), stock.ErrSoldOut)
}

func TestCancellingAPaidOrderStoresItsRefundLedgerAndStockTogether(t *testing.T) {
	service, desk, _ := newService(t)
	in, bread := fixture.Conditions(), fixture.Offer(1000, 5)
	o := fixture.Paid(t, in, 2, bread)
	paid := o.State()
	desk.Orders.EXPECT().Get(gomock.Any(), paid.ID).Return(paid, nil).Times(2)
	desk.ExpectLocks(o, in)
	desk.Orders.EXPECT().Save(inTx, apptest.Status(order.Cancelled))
	desk.Notices.EXPECT().Queue(inTx, gomock.Len(2))
	desk.Ledger.EXPECT().Tally(inTx, paid.Ref, paid.Day.Date, ledger.Tally{Owed: 2000})
	desk.Ledger.EXPECT().Append(inTx, gomock.Len(1)).Return([]ledger.Entry{{ID: 7, ProductID: bread.ProductID}}, nil)
	desk.Ticks.EXPECT().Collect(inTx, gomock.Cond(func(ticks []insight.Tick) bool { return ticks[0].ID == 7 }))
	desk.Outbox.EXPECT().RefundRequested(inTx, gomock.Cond(func(s order.State) bool { return s.Refund.Total == 2000 }))
	desk.Offers.EXPECT().Move(inTx, paid.Day, []stock.Move{{ProductID: bread.ProductID, Sold: -2}})
	desk.StockEvents.EXPECT().Publish(inTx, gomock.Any())

	_, err := service.Cancel(t.Context(), uuid.New(), paid.ID, "")
	assert.ErrorIs(t, err, order.ErrNotFound, "it is another customer's")
	_, err = service.Cancel(t.Context(), paid.CustomerID, paid.ID, "")
	assert.NoError(t, err)
}

func TestCheckingOutAnUnknownOrderDoesNotAskTheHistory(t *testing.T) {
	service, desk, _ := newService(t)
	desk.Orders.EXPECT().Get(gomock.Any(), gomock.Any()).Return(order.State{}, order.ErrNotFound)

	_, err := service.CheckOut(t.Context(), uuid.New(), uuid.New())
	assert.ErrorIs(t, err, order.ErrNotFound)
}

package stores_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

var inTx = apptest.InTx

// seller has one draft store. The service has no Orders: none of these use cases may touch an order.
type seller struct {
	*stores.Service
	shop     *store.Store
	claim    store.Claim
	days     *mocks.MockDays
	offers   *mocks.MockOffers
	gate     *mocks.MockStockGate
	payments *mocks.MockPaymentBackend
}

func newSeller(t *testing.T) seller {
	ctrl := gomock.NewController(t)
	s := seller{
		shop: fixture.Store(t, uuid.New()), days: mocks.NewMockDays(ctrl), offers: mocks.NewMockOffers(ctrl),
		gate: mocks.NewMockStockGate(ctrl), payments: mocks.NewMockPaymentBackend(ctrl),
	}
	s.claim = store.Claim{SellerID: s.shop.State().SellerID, StoreID: s.shop.State().ID}
	repository := mocks.NewMockStores(ctrl)
	repository.EXPECT().Verify(gomock.Any(), s.claim).MinTimes(1)
	repository.EXPECT().Lock(inTx, s.claim.StoreID).Return(s.shop, nil)
	repository.EXPECT().Save(inTx, gomock.Any())
	alerts := mocks.NewMockOfferAlerts(ctrl)
	alerts.EXPECT().PlanMarkdowns(inTx, gomock.Any(), gomock.Any(), fixture.Noon).AnyTimes()
	s.offers.EXPECT().ListOfDay(inTx, gomock.Any()).AnyTimes()
	desk := &storedesk.Desk{
		Tx: apptest.Transactor(ctrl), Clock: apptest.Clock(ctrl), Stores: repository, Days: s.days, Offers: s.offers, Alerts: alerts,
	}
	s.Service = &stores.Service{Desk: desk, Stores: repository, Days: s.days, Gate: s.gate, Payments: s.payments}
	return s
}

func TestPublishingInsideItsHoursOpensTheDayAtOnce(t *testing.T) {
	s := newSeller(t)
	s.payments.EXPECT().HasPaymentInfo(apptest.OutsideTx, s.claim.StoreID).Return(true, nil)
	s.days.EXPECT().Latest(inTx, s.claim.StoreID).Times(2)
	s.days.EXPECT().Save(inTx, store.Day{StoreID: s.claim.StoreID, Window: fixture.StoreDay().Window})
	s.offers.EXPECT().Open(inTx, store.DayID{StoreID: s.claim.StoreID, Date: "2026-03-09"})

	published, err := s.Publish(t.Context(), s.claim)
	require.NoError(t, err)
	assert.Equal(t, store.Published, published.Status)
}

func TestADayThatIsDueOpensWithTheOldHoursBeforeAnEdit(t *testing.T) {
	s, today := newSeller(t), fixture.StoreDay()
	require.NoError(t, s.shop.Publish(true))
	gomock.InOrder(
		s.days.EXPECT().Latest(inTx, s.claim.StoreID),
		s.days.EXPECT().Save(inTx, store.Day{StoreID: s.claim.StoreID, Window: today.Window}),
		s.offers.EXPECT().Open(inTx, gomock.Any()),
		s.days.EXPECT().Latest(inTx, s.claim.StoreID).Return(today, nil).Times(2),
	)
	details := fixture.StoreDetails()
	details.Schedule.Week = details.Schedule.Week[2:3]

	edited, err := s.Edit(t.Context(), s.claim, details)
	require.NoError(t, err)
	assert.Equal(t, today.OpensAt.AddDate(0, 0, 2), edited.NextOpensAt)
	assert.Equal(t, today.Date, edited.ReportsOpenFrom)
}

func TestClosingWritesTheDayAlone(t *testing.T) {
	s, today := newSeller(t), fixture.StoreDay()
	s.days.EXPECT().Latest(inTx, s.claim.StoreID).Return(today, nil).Times(2)
	s.days.EXPECT().LockLatest(inTx, s.claim.StoreID).Return(today, nil)
	s.days.EXPECT().Save(inTx, gomock.Cond(store.Day.ClosedEarly))
	s.gate.EXPECT().Forget(s.claim.StoreID)

	day, err := s.CloseEarly(t.Context(), s.claim, "", "")
	require.NoError(t, err)
	assert.Equal(t, fixture.Noon, day.ClosedEarlyAt)
}

package catalog_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/platform/page"
)

func TestAStoreBelongsToTheSellerWhoCreatesIt(t *testing.T) {
	r := newRig(t)
	require.Error(t, apptest.ErrorOf(r.Stores.Create(t.Context(), rival, store.Details{})))

	r.stores.EXPECT().Save(apptest.OutsideTx, gomock.Cond(func(s store.State) bool { return s.SellerID == rival.AccountID && s.Status == store.Draft }))
	created := apptest.Must(r.Stores.Create(t.Context(), rival, fixture.StoreDetails()))(t)

	r.stores.EXPECT().ListOfSeller(apptest.Any, rival.AccountID, apptest.Any).Return(page.List[store.State]{Items: []store.State{created}}, nil)
	assert.Len(t, apptest.Must(r.Stores.List(t.Context(), rival, page.Request{}))(t).Items, 1)
}

func TestAnotherSellersStoreIsNotFound(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	assert.Equal(t, r.id, apptest.Must(r.Stores.Get(ctx, apptest.Seller, r.id))(t).ID)

	for _, err := range []error{
		apptest.ErrorOf(r.Stores.Get(ctx, rival, r.id)), apptest.ErrorOf(r.Stores.Edit(ctx, rival, r.id, fixture.StoreDetails())),
		apptest.ErrorOf(r.Stores.Publish(ctx, rival, r.id)), apptest.ErrorOf(r.Stores.Unpublish(ctx, rival, r.id)),
		apptest.ErrorOf(r.Stores.CloseEarly(ctx, rival, r.id, "", "")), apptest.ErrorOf(r.Products.List(ctx, rival, r.id, page.Request{})),
		apptest.ErrorOf(r.Products.Get(ctx, rival, r.id, uuid.New())), apptest.ErrorOf(r.Images.Add(ctx, rival, r.id, nil)),
		apptest.ErrorOf(r.Stores.Authorize(ctx, apptest.PaymentBackend, rival.AccountID, access.ManagePaymentInfo, r.id)),
	} {
		assert.ErrorIs(t, err, store.ErrNotFound)
	}
}

func TestPaymentBackendIsAnsweredFromThePolicy(t *testing.T) {
	r := newRig(t)

	assert.Equal(t, apptest.Seller.AccountID, apptest.Must(r.Stores.Authorize(t.Context(), apptest.PaymentBackend, apptest.Seller.AccountID, access.ManagePaymentInfo, r.id))(t))
	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.Authorize(t.Context(), apptest.PaymentBackend, apptest.Seller.AccountID, access.SuspendStore, r.id)), access.ErrForbidden)
}

func TestPublishingInsideItsHoursOpensTheDayAtOnce(t *testing.T) {
	r := newRig(t)
	r.paymentInfo.EXPECT().HasPaymentInfo(apptest.OutsideTx, r.id).Return(true, nil)
	r.expectOffersOpened()

	assert.Equal(t, store.Published, apptest.Must(r.Stores.Publish(t.Context(), apptest.Seller, r.id))(t).Status)
	assert.Equal(t, fixture.StoreDay().Window, r.today.Window)
}

func TestTheJobOpensADayThatIsDue(t *testing.T) {
	r := newRig(t)
	require.NoError(t, r.shop.Publish(true))
	r.stores.EXPECT().DueToOpen(apptest.Any, fixture.Noon).Return(fixture.Backlog(r.id))
	r.expectOffersOpened()

	require.NoError(t, r.Stores.OpenDueDays(t.Context()))
	assert.True(t, r.today.Selling(fixture.Noon))
}

func TestADayThatIsDueOpensWithTheOldHoursBeforeAnEdit(t *testing.T) {
	r, today, details := newRig(t), fixture.StoreDay(), fixture.StoreDetails()
	require.NoError(t, r.shop.Publish(true))
	r.expectOffersOpened()
	details.Schedule.Week = details.Schedule.Week[2:3]

	edited := apptest.Must(r.Stores.Edit(t.Context(), apptest.Seller, r.id, details))(t)

	assert.Equal(t, today.Window, r.today.Window)
	assert.Equal(t, today.OpensAt.AddDate(0, 0, 2), edited.NextOpensAt)
	assert.Equal(t, today.Date, edited.ReportsOpenFrom)
}

func TestUnpublishingLeavesTheDayOpen(t *testing.T) {
	r := newRig(t).open(t)
	r.gate.EXPECT().Forget(r.id)

	assert.Equal(t, store.Draft, apptest.Must(r.Stores.Unpublish(t.Context(), apptest.Seller, r.id))(t).Status)
	assert.False(t, r.today.ClosedEarly())
}

func TestClosingTouchesNoOrderAndReopeningWaitsForThem(t *testing.T) {
	r := newRig(t).open(t)
	r.gate.EXPECT().Forget(r.id)
	assert.Equal(t, fixture.Noon, apptest.Must(r.Stores.CloseEarly(t.Context(), apptest.Seller, r.id, "", ""))(t).ClosedEarlyAt)

	r.orders.EXPECT().AnyOpen(apptest.InTx, r.today.ID()).Return(true, nil)
	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.Reopen(t.Context(), apptest.Seller, r.id)), store.ErrClosingInProgress)

	r.orders.EXPECT().AnyOpen(apptest.InTx, r.today.ID())
	apptest.Must(r.Stores.Reopen(t.Context(), apptest.Seller, r.id))(t)
	assert.False(t, r.today.ClosedEarly())
}

func TestASuspensionClosesTheDayAndOnlyAnOperatorLiftsIt(t *testing.T) {
	r := newRig(t).open(t)
	r.gate.EXPECT().Forget(r.id)
	assert.Equal(t, store.Suspended, apptest.Must(r.Stores.Suspend(t.Context(), apptest.Operator, r.id, "complaints"))(t).Status)

	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.Reopen(t.Context(), apptest.Seller, r.id)), store.ErrSuspended)
	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.LiftSuspension(t.Context(), apptest.Seller, r.id)), access.ErrForbidden)

	assert.Equal(t, store.Published, apptest.Must(r.Stores.LiftSuspension(t.Context(), apptest.Operator, r.id))(t).Status)
	assert.True(t, r.today.ClosedEarly())
}

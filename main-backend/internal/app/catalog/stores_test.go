package catalog_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

func TestAStoreBelongsToTheSellerWhoCreatesIt(t *testing.T) {
	r := newRig(t)
	require.Error(t, apptest.ErrorOf(r.createStore(t, rival, store.Details{})))

	r.stores.EXPECT().Save(apptest.OutsideTx, gomock.Cond(func(s store.State) bool { return s.SellerID == rival.AccountID && s.Status == store.Draft }))
	created := apptest.Must(r.createStore(t, rival, fixture.StoreDetails()))(t)

	r.stores.EXPECT().RolesOf(apptest.Any, rival.AccountID).Return(access.Grants{created.ID: access.Owner}, nil)
	r.stores.EXPECT().List(apptest.Any, catalogports.StoreFilter{Among: []uuid.UUID{created.ID}}, apptest.Any).Return(page.List[store.State]{Items: []store.State{created}}, nil)
	assert.Len(t, apptest.Must(r.Stores.List(t.Context(), rival, "", page.Request{}))(t).Items, 1)
}

func TestAnotherSellersStoreIsNotFound(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	assert.Equal(t, r.id, apptest.Must(r.Stores.Get(ctx, apptest.Seller, r.id))(t).ID)

	for _, err := range []error{
		apptest.ErrorOf(r.Stores.Get(ctx, rival, r.id)), apptest.ErrorOf(r.Stores.Edit(ctx, rival, r.id, fixture.StoreDetails(), nil)),
		apptest.ErrorOf(r.Stores.Publish(ctx, rival, r.id)), apptest.ErrorOf(r.Stores.Unpublish(ctx, rival, r.id)),
		apptest.ErrorOf(r.Stores.CloseEarly(ctx, rival, r.id, "", "")), apptest.ErrorOf(r.Products.List(ctx, rival, r.id, page.Request{})),
		apptest.ErrorOf(r.Products.Get(ctx, rival, r.id, uuid.New())), r.addImage(t, rival),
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
	require.NoError(t, r.shop.Publish(true, store.Vetting{}, fixture.Noon))
	r.stores.EXPECT().DueToOpen(apptest.Any, fixture.Noon).Return(fixture.Backlog(r.id))
	r.expectOffersOpened()

	require.NoError(t, r.Stores.OpenDueDays(t.Context()))
	assert.True(t, r.today.Selling(fixture.Noon))
}

func TestADayThatIsDueOpensWithTheOldHoursBeforeAnEdit(t *testing.T) {
	r, today, details := newRig(t), fixture.StoreDay(), fixture.StoreDetails()
	require.NoError(t, r.shop.Publish(true, store.Vetting{}, fixture.Noon))
	r.expectOffersOpened()
	details.Schedule.Week = details.Schedule.Week[2:3]

	edited := apptest.Must(r.Stores.Edit(t.Context(), apptest.Seller, r.id, details, nil))(t)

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
	assert.Equal(t, store.Suspended, apptest.Must(r.Stores.Suspend(t.Context(), apptest.Operator, r.id, "complaints", false))(t).Status)

	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.Reopen(t.Context(), apptest.Seller, r.id)), store.ErrSuspended)
	assert.ErrorIs(t, apptest.ErrorOf(r.Stores.LiftSuspension(t.Context(), apptest.Seller, r.id)), access.ErrForbidden)

	assert.Equal(t, store.Published, apptest.Must(r.Stores.LiftSuspension(t.Context(), apptest.Operator, r.id))(t).Status)
	assert.True(t, r.today.ClosedEarly())
}

func TestAnEditOfAnEarlierRevisionChangesNothing(t *testing.T) {
	r, details := newRig(t), fixture.StoreDetails()
	read := revision.Seen{r.shop.State().Revision}
	details.Name = "First"
	apptest.Must(r.Stores.Edit(t.Context(), apptest.Seller, r.id, details, read))(t)

	details.Name = "Second"
	require.ErrorIs(t, apptest.ErrorOf(r.Stores.Edit(t.Context(), apptest.Seller, r.id, details, read)), revision.ErrOutdated)
	assert.Equal(t, "First", r.shop.State().Name)
}

func TestARejectedSecretIsToldOnceAndALateReportIsIgnored(t *testing.T) {
	r := newRig(t)
	r.subscriber.EXPECT().SecretRejected(apptest.InTx, apptest.Any, fixture.Noon)
	report := func(rejected bool, minute int) bool {
		status := store.SecretStatus{Rejected: rejected, ChangedAt: fixture.Noon.Add(time.Duration(minute) * time.Minute)}
		require.NoError(t, r.Stores.NoteSecret(t.Context(), apptest.PaymentBackend, r.id, status))
		return r.shop.State().Secret.Rejected
	}
	assert.Equal(t, []bool{true, true, false, false}, []bool{report(true, 1), report(true, 1), report(false, 3), report(true, 2)})
}

func TestAnOperatorFindsAStoreByItsIDOrItsName(t *testing.T) {
	r := newRig(t)
	for typed, filter := range map[string]catalogports.StoreFilter{
		" " + r.id.String(): {ID: r.id, Status: store.Draft},
		"Café":              {Words: search.Words("cafe"), Status: store.Draft},
	} {
		r.stores.EXPECT().List(apptest.Any, filter, apptest.Any)
		apptest.Must(r.Stores.ListAll(t.Context(), apptest.Operator, catalogports.StoreFilter{Status: store.Draft}, typed, page.Request{Limit: 1}))(t)
	}
}

package ordering_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

func placed(t *testing.T, ago time.Duration) order.State {
	in := fixture.Conditions()
	in.Now = in.Now.Add(-ago)
	return fixture.Held(t, in, 1, fixture.Offer(1000, 1)).State()
}

func statesOf(listing ordering.Listing[ordering.View]) []order.State {
	return page.Map(listing.List, func(view ordering.View) order.State { return view.State }).Items
}

func TestAnOrderInBothPlacesIsListedOnceInItsLiveVersion(t *testing.T) {
	r, own := newRig(t), orderingports.OrderFilter{CustomerID: apptest.Customer.AccountID, Statuses: []order.Status{}, RefundStatuses: []order.RefundStatus{}}
	newest, moving, oldest := placed(t, 0), placed(t, time.Minute), placed(t, time.Hour)
	stale := moving
	stale.Version--
	gomock.InOrder(
		r.orders.EXPECT().List(apptest.Any, own, nil, 3).Return([]order.State{moving, oldest}, nil),
		r.archive.EXPECT().List(apptest.Any, own, nil, 3).Return([]order.State{newest, stale}, nil),
	)

	listing := apptest.Must(r.Purchases.List(t.Context(), apptest.Customer, ordering.Search{Statuses: own.Statuses}, page.Request{Limit: 2}))(t)

	assert.Equal(t, []order.State{newest, moving}, statesOf(listing))
	assert.NotNil(t, listing.NextCursor)
}

func TestAListSaysSoWhenTheArchiveIsMissingFromIt(t *testing.T) {
	r, live := newRig(t), []order.State{placed(t, 0)}
	r.orders.EXPECT().List(apptest.Any, apptest.Any, apptest.Any, apptest.Any).Return(live, nil).Times(2)
	r.archive.EXPECT().List(apptest.Any, apptest.Any, apptest.Any, apptest.Any).Return(nil, apptest.ErrDown)

	for status, missing := range map[order.Status]bool{order.Completed: true, order.Paid: false} {
		listing := apptest.Must(r.Purchases.List(t.Context(), apptest.Customer, ordering.Search{Statuses: []order.Status{status}}, page.Request{Limit: 2}))(t)
		assert.Equal(t, live, statesOf(listing))
		assert.Equal(t, missing, listing.HistoryUnavailable)
	}
}

func TestNothingIsDeletedThatWasNotCopied(t *testing.T) {
	r := newRig(t)
	r.archivable.EXPECT().Due(apptest.Any, apptest.Any).Return(fixture.Backlog(placed(t, 0)))
	r.archive.EXPECT().Copy(apptest.OutsideTx, gomock.Len(1)).Return(nil, apptest.ErrDown)

	assert.ErrorIs(t, r.Archiver.MoveDue(t.Context()), apptest.ErrDown)
}

func TestAnOldOrderThatTheArchiveLacksDoesNotHoldUpTheTallies(t *testing.T) {
	r, found := newRig(t), placed(t, 0)
	r.untallied.EXPECT().PaymentIDs(apptest.Any, "", apptest.Any).Return([]string{"A", "LOST"}, nil)
	r.archive.EXPECT().ByPaymentIDs(apptest.Any, []string{"A", "LOST"}).Return([]order.State{found}, nil)
	r.untallied.EXPECT().Tally(apptest.Any, found)
	r.untallied.EXPECT().PaymentIDs(apptest.Any, "LOST", apptest.Any)

	assert.NoError(t, r.Archiver.TallyOld(t.Context()))
}

func TestEachDeadlinePassAppliesWhatIsDue(t *testing.T) {
	r := newRig(t)
	lapsing, closed := r.heldLongAgo(t), r.paid(t)
	r.due.EXPECT().WithExpiredHold(apptest.Any, fixture.Noon).Return(fixture.Backlog(lapsing.State().Ref))
	r.expectChange(lapsing)
	require.NoError(t, r.Deadlines.LapseHolds(t.Context()))
	assert.Equal(t, order.Lapsed, lapsing.State().Status)

	r.due.EXPECT().PastDeadline(apptest.Any, fixture.Noon).Return(fixture.Backlog(closed.State().Ref))
	r.expectLocks(closed)
	require.NoError(t, r.Deadlines.EndOverdueOrders(t.Context()), "it is not due after all, so nothing is saved")

	r.in.StoreDay.ClosedEarlyAt = fixture.Noon
	r.due.EXPECT().OfClosedDays(apptest.Any, fixture.Noon).Return(fixture.Backlog(closed.State().Ref))
	r.expectChange(closed)
	require.NoError(t, r.Deadlines.CancelOrdersOfClosedDays(t.Context()))
	assert.Equal(t, order.Cancelled, closed.State().Status)
}

func TestOldOrdersAreNumberedBatchByBatchUntilNoneIsLeft(t *testing.T) {
	r, ids := newRig(t), []uuid.UUID{{1}, {2}}
	gomock.InOrder(
		r.unnumbered.EXPECT().After(apptest.Any).Return(uuid.Nil, true, nil),
		r.archive.EXPECT().IDsAfter(apptest.Any, uuid.Nil, apptest.Any).Return(ids, nil),
		r.unnumbered.EXPECT().Number(apptest.Any, ids),
		r.unnumbered.EXPECT().After(apptest.Any).Return(ids[1], true, nil),
		r.archive.EXPECT().IDsAfter(apptest.Any, ids[1], apptest.Any).Return(nil, apptest.ErrDown),
	)
	require.ErrorIs(t, r.Archiver.NumberOld(t.Context()), apptest.ErrDown, "an outage is not the end of the history")
}

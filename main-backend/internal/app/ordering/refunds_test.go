package ordering_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/orderingports/orderingmocks"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

func TestARetriedRefundStaysFailedUntilPaymentBackendHasBeenTold(t *testing.T) {
	r := newRig(t)
	o := r.refundFailed(t)
	paymentID := r.find(o).PaymentID
	r.backend.EXPECT().RetryRefund(apptest.OutsideTx, paymentID, "on-call").Return(order.Report{}, apptest.ErrDown)
	assert.ErrorIs(t, apptest.ErrorOf(r.Refunds.Retry(t.Context(), apptest.Operator, paymentID)), apptest.ErrDown)

	r.backend.EXPECT().RetryRefund(apptest.OutsideTx, paymentID, "on-call")
	r.expectChange(o)
	assert.Equal(t, order.RefundPending, apptest.Must(r.Refunds.Retry(t.Context(), apptest.Operator, " "+strings.ToLower(paymentID)+"\n"))(t).Refund.Status())
}

func TestATakeOverAndASettlementAreRecordedWithoutWaitingForTheirEvents(t *testing.T) {
	r := newRig(t)
	o := r.refundFailed(t)
	paymentID := r.find(o).PaymentID
	report := order.Report{Sequence: 1, Totals: order.Totals{Charged: 2000}, RefundTotal: 2000, Failure: order.Failure{Kind: "refused", TakenOver: true}}
	r.backend.EXPECT().TakeOverRefund(apptest.OutsideTx, paymentID, "on-call").Return(report, nil)
	r.expectChange(o)
	assert.True(t, apptest.Must(r.Refunds.TakeOver(t.Context(), apptest.Operator, paymentID))(t).Refund.Failure.TakenOver)

	report = order.Report{Sequence: 2, Totals: order.Totals{Charged: 2000, SettledOutside: 2000}, RefundTotal: 2000}
	r.backend.EXPECT().SettleRefund(apptest.OutsideTx, paymentID, orderingports.Settlement{Operator: "on-call", Note: "by transfer"}).Return(report, nil)
	r.expectChange(o)
	settled := apptest.Must(r.Refunds.Settle(t.Context(), apptest.Operator, paymentID, orderingports.Settlement{Operator: "someone else", Note: " by transfer "}))(t)
	assert.Equal(t, order.RefundCompleted, settled.Refund.Status())
}

func TestAnOperatorsMistakeNeverReachesPaymentBackend(t *testing.T) {
	r := newRig(t)
	noRefund := r.find(r.paid(t)).PaymentID

	assert.Equal(t, fault.KindNotFound, fault.KindOf(apptest.ErrorOf(r.Refunds.TakeOver(t.Context(), apptest.Operator, noRefund))))
	assert.Equal(t, fault.KindNotFound, fault.KindOf(apptest.ErrorOf(r.Refunds.Settle(t.Context(), apptest.Operator, noRefund, orderingports.Settlement{}))))
	for _, bad := range []orderingports.Settlement{{Force: true}, {Amount: new(money.KRW(0))}} {
		assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(r.Refunds.Settle(t.Context(), apptest.Operator, noRefund, bad))))
	}
}

func TestTheDefaultListIsWhatIsOwedAndNeedsNoArchive(t *testing.T) {
	r := newRig(t)
	r.orders.EXPECT().List(apptest.Any, gomock.Cond(func(filter orderingports.OrderFilter) bool {
		return slices.Equal(filter.RefundStatuses, []order.RefundStatus{order.RefundPending, order.RefundFailed})
	}), nil, apptest.Any)

	apptest.Must(r.Refunds.List(t.Context(), apptest.Operator, "", page.Request{Limit: 1}))(t)
}

func TestARefundThatStaysOwedIsAnnouncedAgain(t *testing.T) {
	r := newRig(t)
	r.in.Now = fixture.Noon.Add(-time.Hour)
	o := r.refundFailed(t)
	r.due.EXPECT().WithRefundOwedSince(apptest.Any, fixture.Noon.Add(-10*time.Minute)).Return(fixture.Backlog(o.State().Ref))
	r.expectLocks(o)
	r.orders.EXPECT().Save(apptest.InTx, apptest.Any)
	outbox := orderingmocks.NewMockOutbox(gomock.NewController(t))
	announcer := &ordering.RefundAnnouncer{Outbox: outbox}
	r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any).DoAndReturn(announcer.OrderChanged)
	outbox.EXPECT().RefundRequested(apptest.InTx, gomock.Cond(func(s order.State) bool { return s.Refund.Total == 2000 }))

	assert.NoError(t, r.Refunds.RequestAgain(t.Context()))
	assert.NoError(t, announcer.OrderChanged(t.Context(), orderingports.OrderChange{}), "another change is not announced")
}

func TestARefundFindsAnOrderThatIsArchivedAtThatMoment(t *testing.T) {
	r := newRig(t)
	then := r.in
	then.Now = then.Now.Add(-8 * 24 * time.Hour)
	o := fixture.Paid(t, then, 2, r.bread)
	require.NoError(t, o.Redeem(then.Now))
	o.Flush()
	old := r.find(o)
	r.archivable.EXPECT().Keep(apptest.OutsideTx, old.ID, fixture.Noon).Return(false, nil)
	r.archive.EXPECT().Get(apptest.OutsideTx, old.ID).Return(old, nil)
	r.archivable.EXPECT().Unarchive(apptest.OutsideTx, old, fixture.Noon)
	r.expectChange(o)
	r.keys.EXPECT().Reserve(apptest.InTx, apptest.Any, apptest.Any, apptest.Any).Return(true, nil)
	r.keys.EXPECT().Record(apptest.InTx, apptest.Any, apptest.Any, apptest.Any)

	request, refunded := apptest.Unkeyed[ordering.View]()
	request.Key = "once"
	apptest.Must(r.Fulfilment.Refund(t.Context(), apptest.Seller, r.storeID, old.ID, ordering.RefundRequest{Request: request}))(t)

	assert.EqualValues(t, 2000, refunded.Refund.Total)
}

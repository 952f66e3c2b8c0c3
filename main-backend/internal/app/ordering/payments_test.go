package ordering_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
)

func TestAChargeForAHoldThatRanOutUnnoticedReleasesItAndTakesTheUnitsAgain(t *testing.T) {
	r := newRig(t)
	o := r.heldLongAgo(t)
	held := r.find(o)
	r.expectLocks(o)
	r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any).Times(2)
	gomock.InOrder(
		r.orders.EXPECT().Save(apptest.InTx, withStatus(order.Lapsed)),
		r.offers.EXPECT().Move(apptest.InTx, held.Day, []stock.Move{{ProductID: r.bread.ProductID, Held: -1}}),
		r.orders.EXPECT().Others(apptest.InTx, held.Ref),
		r.offers.EXPECT().Lock(apptest.InTx, held.Day, held.ProductIDs()).Return([]stock.Offer{r.bread}, nil),
		r.orders.EXPECT().Save(apptest.InTx, withStatus(order.Paid)),
		r.ledger.EXPECT().Append(apptest.InTx, gomock.Len(1)),
		r.offers.EXPECT().Find(apptest.InTx, held.Day, held.ProductIDs()),
		r.offers.EXPECT().Move(apptest.InTx, held.Day, []stock.Move{{ProductID: r.bread.ProductID, Sold: 1}}),
	)

	assert.Equal(t, order.Paid, apptest.Must(r.Payments.Capture(t.Context(), apptest.PaymentBackend, held.PaymentID, fixture.Charge(o)))(t).Status)
}

func TestARepeatedChargeTakesNoLockUnlessItTellsOfARefund(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	paid, charge := r.find(o), fixture.Charge(o)

	assert.Equal(t, paid, apptest.Must(r.Payments.Capture(t.Context(), apptest.PaymentBackend, paid.PaymentID, charge))(t))
	assert.NoError(t, r.Payments.OnCaptured(t.Context(), apptest.PaymentBackend, paid.PaymentID, charge))

	charge.Refunded = 1
	assert.False(t, paid.HasCapture(charge))
}

func TestAFailedRefundAlertsOnceHoweverOftenItIsReported(t *testing.T) {
	r := newRig(t)
	o := r.paid(t)
	require.NoError(t, o.CancelByCustomer("", r.in.Now))
	o.Flush()
	paymentID := r.find(o).PaymentID
	report := order.Report{Sequence: 1, Totals: order.Totals{Charged: 2000}, RefundTotal: 2000, Failure: order.Failure{Kind: "refused"}}
	r.expectChange(o)
	r.alerts.EXPECT().RefundFailed(apptest.InTx, apptest.Any)
	require.NoError(t, r.Payments.Report(t.Context(), apptest.PaymentBackend, paymentID, report))

	require.NoError(t, r.Payments.Report(t.Context(), apptest.PaymentBackend, paymentID, report))
	r.expectLocks(o)
	require.NoError(t, r.Payments.OnReport(t.Context(), apptest.PaymentBackend, paymentID, report))

	assert.Equal(t, order.RefundFailed, o.State().Refund.Status())
}

func TestAnArchivedOrderComesBackBeforeItsEventsTransaction(t *testing.T) {
	r := newRig(t)
	old := r.paid(t).State()
	r.orders.EXPECT().GetByPaymentID(apptest.Any, old.PaymentID).Return(order.State{}, order.ErrNotFound)
	r.archive.EXPECT().ByPaymentIDs(apptest.OutsideTx, []string{old.PaymentID}).Return([]order.State{old}, nil)
	r.archivable.EXPECT().Unarchive(apptest.OutsideTx, old, fixture.Noon)

	assert.NoError(t, r.Payments.PrepareEvent(t.Context(), apptest.PaymentBackend, old.PaymentID))
}

// Keeping an order writes its row. In the event's transaction that would come before the customer's lock, and deadlock with an operator's request.
func TestAnOldOrderIsKeptOnlyBeforeItsEventsTransaction(t *testing.T) {
	r := newRig(t)
	then := r.in
	then.Now = then.Now.Add(-8 * 24 * time.Hour)
	o := fixture.Paid(t, then, 2, r.bread)
	require.NoError(t, o.CancelByCustomer("", then.Now))
	o.Flush()
	old := r.find(o)
	r.archivable.EXPECT().Keep(apptest.OutsideTx, old.ID, fixture.Noon).Return(true, nil)
	r.expectChange(o)
	report := order.Report{Sequence: 1, Totals: order.Totals{Charged: 2000, Refunded: 2000}, RefundTotal: 2000}

	require.NoError(t, r.Payments.PrepareEvent(t.Context(), apptest.PaymentBackend, old.PaymentID))
	require.NoError(t, r.Payments.Updater.Tx.InTx(t.Context(), func(ctx context.Context) error {
		return r.Payments.OnReport(ctx, apptest.PaymentBackend, old.PaymentID, report)
	}))

	assert.Equal(t, order.RefundCompleted, o.State().Refund.Status())
}

func TestAFailedCheckoutReleasesItsHold(t *testing.T) {
	r := newRig(t)
	o := fixture.Held(t, r.in, 1, r.bread)
	require.NoError(t, o.CheckOut(order.Availability{}, r.in))
	o.Flush()
	r.expectChange(o)

	require.NoError(t, r.Payments.Lapse(t.Context(), apptest.PaymentBackend, r.find(o).ID, 1, "checkout_failed", 0))
	assert.Equal(t, order.Lapsed, o.State().Status)
}

func TestRecoveryGivesAnOrderFromABackupItsChargeOnce(t *testing.T) {
	r := newRig(t)
	o := fixture.Held(t, r.in, 1, r.bread)
	held, report := r.find(o), order.Report{Totals: order.Totals{Charged: 1000}}
	r.expectChange(o)
	r.offers.EXPECT().Find(apptest.InTx, held.Day, held.ProductIDs())
	r.ledger.EXPECT().OfPayment(apptest.Any, held.PaymentID).AnyTimes()

	for range 2 {
		assert.Equal(t, order.Paid, apptest.Must(r.Payments.Recover(t.Context(), apptest.PaymentBackend, held.PaymentID, fixture.Charge(o), report, ""))(t).Status)
	}
	assert.EqualValues(t, 1000, apptest.Must(r.Recovery.Order(t.Context(), apptest.PaymentBackend, held.PaymentID))(t).Charged)
}

func TestRecoveryLooksBackALittleFurtherAndNeverAhead(t *testing.T) {
	r := newRig(t)
	assert.Equal(t, fault.KindInvalid, fault.KindOf(apptest.ErrorOf(r.Recovery.ChangedSince(t.Context(), apptest.PaymentBackend, "2026-03-09T12:00:00Z"))))

	r.orders.EXPECT().CheckedOutOrChanged(apptest.Any, gomock.Cond(fixture.Noon.Add(-10*time.Minute).Equal)).Return([]string{"A"}, nil)
	assert.Equal(t, []string{"A"}, apptest.Must(r.Recovery.ChangedSince(t.Context(), apptest.PaymentBackend, "2026-03-09T12:00:00+09:00"))(t).PaymentIDs)
}

func TestOnlyAChargeWithoutAnOrderIsDecidedAndOnlyOursIsLookedFor(t *testing.T) {
	r := newRig(t)
	known := r.find(r.paid(t))
	assert.Equal(t, fault.KindConflict, fault.KindOf(apptest.ErrorOf(r.Recovery.DecideCharge(t.Context(), apptest.Operator, orderingports.Verdict{PaymentID: known.PaymentID}))))

	for paymentID, lookIn := range map[string]uuid.UUID{"LCTEST2AAAAAAAAAAAAAAAAA": r.storeID, "OTHERSYSTEM": uuid.Nil} {
		r.orders.EXPECT().GetByPaymentID(apptest.Any, paymentID).Return(order.State{}, order.ErrNotFound)
		r.archive.EXPECT().ByPaymentIDs(apptest.Any, apptest.Any)
		decided := order.LostCharge{PaymentID: paymentID, StoreID: r.storeID, Kept: true}
		r.backend.EXPECT().DecideCharge(apptest.OutsideTx, orderingports.Verdict{PaymentID: paymentID, StoreID: lookIn}).Return(decided, nil)
		r.lost.EXPECT().ChargeDecided(apptest.OutsideTx, decided)
		apptest.Must(r.Recovery.DecideCharge(t.Context(), apptest.Operator, orderingports.Verdict{PaymentID: paymentID, StoreID: r.storeID}))(t)
	}
}

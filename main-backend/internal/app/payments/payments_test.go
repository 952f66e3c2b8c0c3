package payments_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

var inTx = apptest.InTx

func TestAChargeForAHoldThatRanOutUnnoticedReleasesItAndTakesTheUnitsAfresh(t *testing.T) {
	desk := apptest.NewDesk(t)
	service := &payments.Service{Desk: desk.Desk, Orders: desk.Orders}
	in, bread := fixture.Conditions(), fixture.Offer(1000, 1)
	in.Now = in.Now.Add(-time.Hour)
	o := fixture.Held(t, in, 1, bread)
	held := o.State()

	desk.Orders.EXPECT().GetByPaymentID(gomock.Any(), held.PaymentID).Return(held, nil)
	desk.ExpectLocks(o, in)
	gomock.InOrder(
		desk.Orders.EXPECT().Save(inTx, apptest.Status(order.Lapsed)),
		desk.Offers.EXPECT().Move(inTx, held.Day, []stock.Move{{ProductID: bread.ProductID, Held: -1}}),
		desk.Orders.EXPECT().Others(inTx, held.Ref),
		desk.Offers.EXPECT().Lock(inTx, held.Day, held.ProductIDs()).Return([]stock.Offer{bread}, nil),
		desk.Orders.EXPECT().Save(inTx, apptest.Status(order.Paid)),
		desk.Ledger.EXPECT().Append(inTx, gomock.Len(1)),
		desk.Offers.EXPECT().Move(inTx, held.Day, []stock.Move{{ProductID: bread.ProductID, Sold: 1}}),
	)
	desk.Offers.EXPECT().Find(inTx, gomock.Any(), gomock.Len(1))
	desk.Notices.EXPECT().Queue(inTx, gomock.Len(2))
	desk.Ticks.EXPECT().Collect(inTx, gomock.Any())
	desk.StockEvents.EXPECT().Publish(inTx, gomock.Any()).Times(2)

	captured, err := service.Capture(t.Context(), held.PaymentID, fixture.Charge(o))
	require.NoError(t, err)
	assert.Equal(t, order.Paid, captured.Status)
}

func TestAFailedRefundAlertsOnceHoweverOftenItIsReported(t *testing.T) {
	desk := apptest.NewDesk(t)
	alerts := mocks.NewMockOperatorAlerts(desk.Ctrl)
	service := &payments.Service{Desk: desk.Desk, Orders: desk.Orders, Alerts: alerts}
	in := fixture.Conditions()
	o := fixture.Paid(t, in, 1, fixture.Offer(1000, 1))
	require.NoError(t, o.CancelByCustomer("", in.Now))
	o.Flush()

	desk.Orders.EXPECT().Save(inTx, gomock.Cond(func(s order.State) bool { return s.Refund.Status() == order.RefundFailed }))
	desk.Notices.EXPECT().Queue(inTx, gomock.Len(1))
	alerts.EXPECT().RefundFailed(inTx, gomock.Any())
	for range 2 {
		desk.Orders.EXPECT().GetByPaymentID(gomock.Any(), gomock.Any()).Return(o.State(), nil)
		desk.ExpectLocks(o, in)
		require.NoError(t, service.RecordReport(t.Context(), o.State().PaymentID,
			order.Report{Totals: order.Totals{Charged: 1000}, RefundTotal: 1000, Failure: order.Failure{Kind: "refused"}}))
	}
}

func TestARepeatedChargeTakesNoLockUnlessItTellsOfARefund(t *testing.T) {
	desk := apptest.NewDesk(t)
	service := &payments.Service{Desk: desk.Desk, Orders: desk.Orders}
	o := fixture.Paid(t, fixture.Conditions(), 1, fixture.Offer(1000, 1))
	paid, charge := o.State(), fixture.Charge(o)
	desk.Orders.EXPECT().GetByPaymentID(gomock.Any(), paid.PaymentID).Return(paid, nil)

	answer, err := service.Capture(t.Context(), paid.PaymentID, charge)

	require.NoError(t, err)
	assert.Equal(t, paid, answer)
	charge.Refunded = 1
	assert.False(t, paid.HasCapture(charge))
}

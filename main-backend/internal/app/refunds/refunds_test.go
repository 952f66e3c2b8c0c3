package refunds_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/mocks"
)

func TestARetriedRefundStaysFailedUntilPaymentBackendHasBeenTold(t *testing.T) {
	desk := apptest.NewDesk(t)
	backend := mocks.NewMockPaymentBackend(desk.Ctrl)
	service := &refunds.Service{Desk: desk.Desk, History: desk.History, Payments: backend}
	in := fixture.Conditions()
	o := fixture.Paid(t, in, 1, fixture.Offer(1000, 1))
	require.NoError(t, o.CancelByCustomer("", in.Now))
	o.RecordFailure(1000, order.Failure{Kind: "refused"}, in.Now)
	o.Flush()
	paymentID := o.State().PaymentID
	desk.Orders.EXPECT().GetByPaymentID(gomock.Any(), paymentID).Return(o.State(), nil).Times(2)

	down := errors.New("down")
	backend.EXPECT().RetryRefund(apptest.OutsideTx, paymentID, "on-call").Return(order.Report{}, down)
	_, err := service.Retry(t.Context(), paymentID, "on-call")
	assert.ErrorIs(t, err, down)

	backend.EXPECT().RetryRefund(apptest.OutsideTx, paymentID, "on-call")
	desk.ExpectLocks(o, in)
	desk.Orders.EXPECT().Save(apptest.InTx, gomock.Any())
	desk.Outbox.EXPECT().RefundRequested(apptest.InTx, gomock.Any())
	retried, err := service.Retry(t.Context(), " "+strings.ToLower(paymentID)+"\n", "on-call")
	require.NoError(t, err)
	assert.Equal(t, order.RefundPending, retried.Refund.Status())
}

package refunds_test

import (
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports/mocks"
	"lastcall/platform/page"
)

func failed(t *testing.T, kind payment.FailureKind) (*apptest.Rig, *refunds.Requests) {
	p := payment.Restore(f.Owing(f.Total))
	p.FailRefund(payment.Failure{Kind: kind, Detail: "detail"}, f.Time)
	r := apptest.New(t, p.State()).HasAccount(f.Account())
	return r, &refunds.Requests{Updater: r.Updater, Capture: r.Capture, Payments: r.Payments, Clock: r.Clock, Log: slog.New(slog.DiscardHandler)}
}

func TestARetryWakesTheWorkersAndSendsNothingItself(t *testing.T) {
	r, service := failed(t, payment.Refused)
	r.Queue.EXPECT().Wake(apptest.InTx)

	state, err := service.Retry(t.Context(), f.PaymentID, "support")

	require.NoError(t, err)
	assert.Equal(t, payment.StatusPending, state.RefundStatus())
}

func TestAnUnknownPaymentHasNoRefundToActOn(t *testing.T) {
	_, service := failed(t, payment.Refused)

	_, err := service.Retry(t.Context(), "unknown", "support")
	assert.ErrorIs(t, err, payment.ErrNoRefund)
	_, err = service.TakeOver(t.Context(), "unknown", "support")
	assert.ErrorIs(t, err, payment.ErrNoRefund)
	_, err = service.Settle(t.Context(), "unknown", payment.Settlement{})
	assert.ErrorIs(t, err, payment.ErrNoRefund)
}

func TestATakeOverGoesOnWithoutPortOne(t *testing.T) {
	r, service := failed(t, payment.ProviderRefused)
	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)

	_, err := service.TakeOver(t.Context(), f.PaymentID, "support")

	require.NoError(t, err)
	assert.Equal(t, "support", r.Stored.Refund.Recovery.TakenOverBy)
	assert.Zero(t, r.Stored.Refund.Recovery.RetryAt)
}

func TestWhatPortOneHasPaidMeanwhileCannotBePaidByHandToo(t *testing.T) {
	for refunded, wantByHand := range map[money.KRW]money.KRW{0: f.Total, f.Total: 0} {
		r, service := failed(t, payment.Refused)
		r.ExpectFetch(f.Charged(refunded), nil)

		_, err := service.Settle(t.Context(), f.PaymentID, payment.Settlement{Amount: new(f.Total), Operator: "support"})

		assert.Equal(t, wantByHand == 0, err != nil)
		assert.Equal(t, wantByHand, r.Stored.Refund.SettledOutside)
	}
}

func TestABadSettlementIsRefusedBeforePortOneIsAsked(t *testing.T) {
	_, service := failed(t, payment.Refused)

	_, err := service.Settle(t.Context(), f.PaymentID, payment.Settlement{Force: true})

	assert.ErrorContains(t, err, "amount")
}

func TestANewSecretRetriesOnlyARefundThatStillFailsForTheOldOne(t *testing.T) {
	for kind, want := range map[payment.FailureKind]payment.RefundStatus{payment.CredentialsRejected: payment.StatusPending, payment.Refused: payment.StatusFailed} {
		r, service := failed(t, kind)
		due := mocks.NewMockDuePayments(r.Control)
		service.Due = due
		r.Payments.EXPECT().WithFailedRefund(apptest.Any, f.Account().Ref, payment.CredentialsRejected).Return([]string{f.PaymentID}, nil)
		due.EXPECT().WithRetryDue(apptest.Any, f.Now, apptest.Any).Return([]payment.State{r.Stored}, nil)
		r.Queue.EXPECT().Wake(apptest.InTx).MaxTimes(1)

		require.NoError(t, service.SecretSaved(t.Context(), f.Account().Ref))
		require.NoError(t, service.RetryDue(t.Context()))

		assert.Equal(t, want, r.Stored.RefundStatus())
	}
}

func TestAListWithoutAStatusHasWhatIsOwed(t *testing.T) {
	r, service := failed(t, payment.Refused)
	request := page.Request{Limit: 5}
	for asked, want := range map[payment.RefundStatus][]payment.RefundStatus{
		"": {payment.StatusPending, payment.StatusFailed}, payment.StatusCompleted: {payment.StatusCompleted},
	} {
		r.Payments.EXPECT().WithRefund(apptest.Any, want, request)
		_, err := service.List(t.Context(), asked, request)
		require.NoError(t, err)
	}
}

func TestForgettingFailsUnlessBothNotesAndTheLogAreTold(t *testing.T) {
	control, ids := gomock.NewController(t), []string{f.PaymentID}
	notes, log := mocks.NewMockNotes(control), mocks.NewMockOperatorLog(control)
	gomock.InOrder(notes.EXPECT().Forbid(apptest.Any, ids), log.EXPECT().Forget(apptest.NoTx, ids).Return(apptest.ErrDown))

	assert.ErrorIs(t, (&refunds.Notes{Notes: notes, Log: log}).Forget(t.Context(), ids), apptest.ErrDown)
}

package refunds_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
)

var whole = payment.Instruction{Number: 1, Amount: f.Total, Balance: f.Total}

func owing(t *testing.T) *apptest.Rig {
	return apptest.New(t, f.Owing(f.Total)).HasAccount(f.Account())
}

func send(t *testing.T, r *apptest.Rig, waits int) error {
	sender := refunds.Sender{
		Tx: r.Tx, Updater: r.Updater, Lookup: r.Lookup, Merchants: r.Merchants, Gateway: r.Gateway, Queue: r.Queue, Clock: r.Clock,
		Config: refunds.SenderConfig{Backoff: time.Second, MaxBackoff: 30 * time.Second},
	}
	return sender.Send(t.Context(), ports.RefundClaim{Payment: r.Stored, Waits: waits})
}

func expectRefund(r *apptest.Rig) *gomock.Call {
	return r.Gateway.EXPECT().Refund(apptest.NoTx, f.Account(), f.PaymentID, whole)
}

func expectRelease(r *apptest.Rig, wait time.Duration) {
	r.Queue.EXPECT().Release(apptest.Any, apptest.Any, wait)
}

func TestARequestIsOnlyRecordedAndWakesTheWorkers(t *testing.T) {
	r := apptest.New(t, f.Paid())
	r.Queue.EXPECT().Wake(apptest.InTx)

	require.NoError(t, (&refunds.Requests{Updater: r.Updater, Clock: r.Clock}).Request(t.Context(), f.PaymentID, f.Request(f.Total)))

	assert.Equal(t, f.Owing(f.Total), r.Stored)
}

func TestTheInstructionIsStoredBeforeItIsSent(t *testing.T) {
	r := owing(t)
	r.ExpectFetch(f.Charged(0), nil)
	expectRefund(r).DoAndReturn(func(context.Context, merchant.Account, string, payment.Instruction) (payment.Answer, error) {
		assert.Equal(t, whole, r.Stored.Refund.Sending.Instruction)
		return payment.Answer{Outcome: payment.Succeeded}, nil
	})
	expectRelease(r, 0)

	require.NoError(t, send(t, r, 0))

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, r.Events)
}

func TestAfterAnUnknownOutcomeThePaymentIsFetchedAndNothingSentAgain(t *testing.T) {
	r := owing(t)
	r.ExpectFetch(f.Charged(0), nil)
	expectRefund(r).Return(payment.Answer{}, apptest.ErrDown)
	expectRelease(r, time.Second)
	require.Error(t, send(t, r, 0))

	r.ExpectFetch(f.Charged(f.Total), nil)
	expectRelease(r, 0)
	require.NoError(t, send(t, r, 1))

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, r.Events)
}

func TestARefusalIsBelievedOnlyAfterAnotherFetch(t *testing.T) {
	refusal := payment.Answer{Outcome: payment.RefusedForGood, Failure: payment.Failure{Kind: payment.Refused}}
	for refunded, want := range map[money.KRW]payment.EventKind{0: payment.RefundFailed, f.Total: payment.RefundCompleted} {
		r := owing(t)
		gomock.InOrder(r.ExpectFetch(f.Charged(0), nil), expectRefund(r).Return(refusal, nil), r.ExpectFetch(f.Charged(refunded), nil))
		expectRelease(r, 0)

		require.NoError(t, send(t, r, 0))

		assert.Equal(t, []payment.EventKind{want}, r.Events)
	}
}

func TestAnOutageIsWaitedOutHoweverLongItLasts(t *testing.T) {
	for waits, want := range map[int]time.Duration{0: time.Second, 3: 8 * time.Second, 100_000: 30 * time.Second} {
		r := owing(t)
		r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
		expectRelease(r, want)

		require.Error(t, send(t, r, waits))

		assert.Equal(t, f.Owing(f.Total), r.Stored)
	}
}

func TestARejectedSecretFailsTheRefundUnlessItHasJustBeenReplaced(t *testing.T) {
	for revision, want := range map[int64]payment.RefundStatus{1: payment.StatusFailed, 2: payment.StatusPending} {
		r, current := owing(t), f.Account()
		current.Revision = revision
		r.ExpectFetch(payment.Snapshot{}, merchant.ErrRejected.Because(errors.New("UNAUTHORIZED")))
		r.Merchants.EXPECT().SetRejected(apptest.Any, f.Account(), true)
		r.Merchants.EXPECT().LockShared(apptest.InTx, current.Ref).Return(current, nil)
		r.Queue.EXPECT().Release(apptest.Any, apptest.Any, apptest.Any)

		require.NoError(t, send(t, r, 0))

		assert.Equal(t, want, r.Stored.RefundStatus())
	}
}

func TestAWorkerThatWasOvertakenSendsNothing(t *testing.T) {
	r := owing(t)
	r.ExpectFetch(f.Charged(0), nil).Do(func(context.Context, merchant.Account, string) { r.Stored.Refund.Sending.Claim++ })

	require.NoError(t, send(t, r, 0))

	assert.Zero(t, r.Stored.Refund.Sending.Instruction)
}

package payments_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports/mocks"
)

func unconfirmed(t *testing.T) *apptest.Rig {
	p := payment.Restore(f.Open())
	p.KeepEvidence("transaction-1", f.Now.Add(-time.Hour))
	p.MarkUnconfirmed(f.Hold().ExpiresAt)
	return apptest.New(t, p.State()).HasAccount(f.Account())
}

func TestNewsIsAcknowledgedOrPutBehindTheRest(t *testing.T) {
	for answer, waitsSince := range map[error]time.Time{nil: {}, apptest.ErrDown: f.Now} {
		r := unconfirmed(t)
		due := mocks.NewMockDuePayments(r.Control)
		r.Capture.Due, r.Capture.Config.ReannounceAfter = due, time.Minute
		due.EXPECT().WithNewsSince(apptest.Any, f.Now.Add(-time.Minute), apptest.Any).Return([]payment.State{r.Stored}, nil)
		r.Orders.EXPECT().Report(apptest.NoTx, r.Stored).Return(answer)

		require.ErrorIs(t, r.Capture.ReportNews(t.Context()), answer)

		assert.Equal(t, waitsSince, r.Stored.News.UnacknowledgedSince)
	}
}

func TestAChargeThatIsNotAcknowledgedIsAnnouncedAgainByEventAndByCall(t *testing.T) {
	p := payment.Restore(f.Open())
	p.Observe(f.Charged(0), f.Now.Add(-time.Hour))
	r := apptest.New(t, p.State())
	due := mocks.NewMockDuePayments(r.Control)
	r.Capture.Due = due
	due.EXPECT().UnacknowledgedSince(apptest.Any, f.Now, apptest.Any).Return([]payment.State{r.Stored}, nil)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus("paid"), nil)

	require.NoError(t, r.Capture.AnnounceAgain(t.Context()))

	assert.Equal(t, []payment.EventKind{payment.Captured}, r.Events)
	assert.False(t, r.Stored.AwaitsAcknowledgement())
}

func TestAnOperatorsFindingIsTakenIfPortOneIsSilent(t *testing.T) {
	r := unconfirmed(t)
	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus("cancelled"), nil)

	_, err := r.Capture.CloseUnconfirmed(t.Context(), f.PaymentID, payment.Finding{Charged: f.Total, Operator: "support"})

	require.NoError(t, err)
	assert.Equal(t, f.Total, r.Stored.Charge.Amount)
}

func TestPortOnesAnswerComesBeforeAnOperatorsFinding(t *testing.T) {
	r := unconfirmed(t)
	r.ExpectFetch(f.Charged(0), nil)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus("cancelled"), nil)

	_, err := r.Capture.CloseUnconfirmed(t.Context(), f.PaymentID, payment.Finding{Operator: "support"})

	assert.ErrorIs(t, err, payment.ErrNotUnconfirmed)
	assert.Equal(t, f.Total, r.Stored.Charge.Amount)
}

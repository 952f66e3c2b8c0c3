package payments_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/payment-backend/internal/ports/mocks"
)

// listing has PortOne list a console refund of ours, and a payment of another system.
func listing(t *testing.T, activeAt time.Time) (*apptest.Rig, *mocks.MockReconciliations, *payments.Reconciliation) {
	r := apptest.New(t, f.Paid()).HasAccount(f.Account())
	schedule := mocks.NewMockReconciliations(r.Control)
	schedule.EXPECT().Claim(apptest.Any, f.Now, apptest.Any, apptest.Any).Return([]ports.Reconciliation{{Account: f.Account().Ref, ListedUntil: f.Now, ActiveAt: activeAt}}, nil)
	r.Gateway.EXPECT().ListChanged(apptest.NoTx, f.Account(), f.Now.Add(-time.Minute), apptest.Any, apptest.Any).DoAndReturn(
		func(_ context.Context, _ merchant.Account, _, _ time.Time, visit func([]payment.Snapshot) error) error {
			return visit([]payment.Snapshot{f.Charged(f.Unit), {PaymentID: "till", Status: payment.GatewayCharged}})
		})
	r.Payments.EXPECT().Among(apptest.Any, f.Account().PortOneStoreID, []string{f.PaymentID, "till"}).Return([]payment.State{r.Stored}, nil)
	return r, schedule, &payments.Reconciliation{
		Lookup: r.Lookup, Capture: r.Capture, Schedule: schedule, Payments: r.Payments, Gateway: r.Gateway, Clock: r.Clock,
		Config: payments.ReconciliationConfig{Interval: time.Hour, IdleInterval: 6 * time.Hour, Overlap: time.Minute},
	}
}

func TestWhatDiffersIsSyncedAndAnIdleAccountWaitsLonger(t *testing.T) {
	for activeAt, wait := range map[time.Time]time.Duration{f.Now.Add(-30 * time.Hour): time.Hour, f.Now.AddDate(0, 0, -3): 6 * time.Hour, {}: 6 * time.Hour} {
		r, schedule, service := listing(t, activeAt)
		r.ExpectFetch(f.Charged(f.Unit), nil)
		schedule.EXPECT().Complete(apptest.Any, apptest.Any, f.Now.Add(wait))

		require.NoError(t, service.Run(t.Context()))

		assert.Equal(t, f.Unit, r.Stored.Refund.Refunded)
	}
}

func TestTheMarkStaysWhileAPaymentIsNotSynced(t *testing.T) {
	r, _, service := listing(t, f.Now)
	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)

	assert.ErrorIs(t, service.Run(t.Context()), apptest.ErrDown)
}

package payments_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/payment-backend/internal/ports/mocks"
	"lastcall/platform/fault"
)

func TestAConfirmationRecordsTheChargeAndARepeatNeedsNoPortOne(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(f.Charged(0), nil)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus("paid"), nil).Times(2)

	for range 2 {
		status, err := r.Capture.Confirm(t.Context(), f.CustomerID, f.PaymentID)
		require.NoError(t, err)
		assert.EqualValues(t, "paid", status)
	}

	assert.Equal(t, f.Paid(), r.Stored)
	assert.Equal(t, []payment.EventKind{payment.Captured}, r.Events)
}

func TestAChargeStandsWhenMainBackendCannotBeReached(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(f.Charged(0), nil)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus(""), apptest.ErrDown)

	status, err := r.Capture.Confirm(t.Context(), f.CustomerID, f.PaymentID)

	require.NoError(t, err)
	assert.Empty(t, status)
	assert.True(t, r.Stored.AwaitsAcknowledgement())
	assert.Equal(t, []payment.EventKind{payment.Captured}, r.Events)
}

func TestAnotherCustomersPaymentLooksLikeNone(t *testing.T) {
	r := apptest.New(t, f.Open())

	_, foreign := r.Capture.Confirm(t.Context(), uuid.New(), f.PaymentID)
	_, missing := r.Capture.Confirm(t.Context(), f.CustomerID, "unknown")

	assert.Equal(t, missing, foreign)
}

func TestOnlyADeclineSinceTheCheckoutEndsTheHoldAndItsAgeIsPassedOn(t *testing.T) {
	open := f.Open()
	open.Cart.DeclinesAfter = f.Now.Add(-time.Minute)
	r := apptest.New(t, open).HasAccount(f.Account())
	r.ExpectFetch(payment.Snapshot{Status: payment.GatewayDeclined, ChangedAt: open.Cart.DeclinesAfter}, nil)
	_, err := r.Capture.Confirm(t.Context(), f.CustomerID, f.PaymentID)
	assert.ErrorIs(t, err, payments.ErrNotCompleted)

	r.ExpectFetch(payment.Snapshot{Status: payment.GatewayDeclined, ChangedAt: f.Now.Add(-30 * time.Second)}, nil)
	r.Orders.EXPECT().Lapse(apptest.NoTx, f.OrderID, 2, ports.PaymentDeclined, 30*time.Second)
	_, err = r.Capture.Confirm(t.Context(), f.CustomerID, f.PaymentID)
	assert.ErrorIs(t, err, payments.ErrDeclined)
}

func TestARejectedSecretIsNotedAndIsNotTheCustomersFault(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(payment.Snapshot{}, merchant.ErrRejected)
	r.Merchants.EXPECT().SetRejected(apptest.Any, f.Account(), true)

	_, err := r.Capture.Confirm(t.Context(), f.CustomerID, f.PaymentID)

	assert.Equal(t, fault.KindUnavailable, fault.KindOf(err))
}

func TestTheSweeperExpiresACartOnAnAnswerAndNotOnAnError(t *testing.T) {
	overdue := f.Open()
	overdue.Cart.ExpiresAt = f.Now
	r := apptest.New(t, overdue).HasAccount(f.Account())
	due := mocks.NewMockDuePayments(r.Control)
	due.EXPECT().ClaimCarts(apptest.Any, f.Now, apptest.Any, apptest.Any).Return([]payment.State{overdue}, nil).Times(2)
	r.Capture.Due = due

	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
	require.Error(t, r.Capture.SweepCarts(t.Context()))
	assert.Equal(t, payment.CartOpen, r.Stored.Cart.Status)

	r.ExpectFetch(payment.Snapshot{Status: payment.GatewayUnpaid}, nil)
	require.NoError(t, r.Capture.SweepCarts(t.Context()))
	assert.Equal(t, payment.CartExpired, r.Stored.Cart.Status)
}

func TestAWebhookCountsOnlyWhenSignedAndAboutTheStoresOwnPayment(t *testing.T) {
	r, otherStore := apptest.New(t, f.Open()), uuid.New()
	webhooks := mocks.NewMockWebhooks(r.Control)
	r.Capture.Webhooks = webhooks
	r.Merchants.EXPECT().AtWebhook(apptest.Any, apptest.Any).Return([]merchant.Account{f.Account()}, nil).AnyTimes()

	webhooks.EXPECT().Open(apptest.Any, apptest.Any).Return(ports.Notification{}, false)
	assert.ErrorIs(t, r.Capture.HandleWebhook(t.Context(), f.StoreID, ports.Webhook{}), payments.ErrBadSignature)
	webhooks.EXPECT().Open(apptest.Any, apptest.Any).Return(ports.Notification{PaymentID: "unknown"}, true)
	assert.NoError(t, r.Capture.HandleWebhook(t.Context(), f.StoreID, ports.Webhook{}))
	webhooks.EXPECT().Open(apptest.Any, apptest.Any).Return(ports.Notification{PaymentID: f.PaymentID}, true)
	r.Merchants.EXPECT().Get(apptest.Any, f.Account().Ref).Return(f.Account(), nil).AnyTimes()
	assert.NoError(t, r.Capture.HandleWebhook(t.Context(), otherStore, ports.Webhook{}))
}

package payments_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/domain/window"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/payment-backend/internal/ports/mocks"
	"lastcall/platform/fault"
)

var unpaid = payment.Snapshot{Status: payment.GatewayUnpaid, ChangedAt: f.Now}

func begin(t *testing.T, r *apptest.Rig, hold payment.Hold, refusal error) (payments.Window, error) {
	r.Orders.EXPECT().Checkout(apptest.NoTx, f.OrderID, f.CustomerID).Return(hold, refusal)
	r.Merchants.EXPECT().LockShared(apptest.InTx, f.Account().Ref).Return(f.Account(), nil).AnyTimes()
	movedOn := f.Account() // What the store sells with now, unless the test has said otherwise.
	movedOn.ChannelKey = "channel-key-2"
	r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(movedOn, nil).MaxTimes(1)
	listings := mocks.NewMockReconciliations(r.Control)
	listings.EXPECT().Wake(apptest.NoTx, f.Account().Ref, f.Now).AnyTimes()
	service := payments.Checkout{
		Clock: r.Clock, Listings: &payments.Reconciliation{Schedule: listings, Clock: r.Clock},
		Tx: r.Tx, Updater: r.Updater, Lookup: r.Lookup, Capture: r.Capture, Payments: r.Payments, Merchants: r.Merchants, Orders: r.Orders,
		Log: slog.New(slog.DiscardHandler),
	}
	return service.Begin(t.Context(), f.CustomerID, f.OrderID, window.Preferences{})
}

func TestTheFirstCheckoutPinsThePaymentAndLaterOnesKeepToIt(t *testing.T) {
	r := apptest.New(t, payment.State{}).HasAccount(f.Account())
	r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(f.Account(), nil).Times(1)
	r.ExpectFetch(unpaid, nil).Times(2)

	opened, err := begin(t, r, f.Hold(), nil)
	require.NoError(t, err)
	assert.Equal(t, f.Open(), opened.Payment)
	assert.Equal(t, "channel-key-1", opened.ChannelKey)
	assert.Equal(t, provider.Card, opened.Request.Method)

	again := f.Hold()
	again.CheckoutNumber++
	opened, err = begin(t, r, again, nil)
	require.NoError(t, err)
	assert.Equal(t, "channel-key-1", opened.ChannelKey)
	assert.Equal(t, again.Terms, r.Stored.Cart.Terms)
}

func TestARefusalOfMainBackendComesBeforeAnythingAboutTheStore(t *testing.T) {
	_, err := begin(t, apptest.New(t, f.Open()), payment.Hold{}, fault.NotFound("order"))

	assert.Equal(t, fault.KindNotFound, fault.KindOf(err))
}

func TestAStoreWithoutUsablePaymentInfoLapsesTheHoldAndOpensNoCart(t *testing.T) {
	rejected := f.Account()
	rejected.Rejected = true
	for name, arrange := range map[string]func(*apptest.Rig){
		"none": func(r *apptest.Rig) {
			r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(merchant.Account{}, fault.NotFound("payment info"))
		},
		"rejected now": func(r *apptest.Rig) {
			r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(f.Account(), nil)
			r.ExpectFetch(payment.Snapshot{}, merchant.ErrRejected)
			r.Merchants.EXPECT().SetRejected(apptest.Any, f.Account(), true)
		},
		"rejected before an outage": func(r *apptest.Rig) {
			r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(rejected, nil)
			r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := apptest.New(t, payment.State{})
			arrange(r)
			r.Orders.EXPECT().Lapse(apptest.NoTx, f.OrderID, 2, ports.CheckoutFailed, time.Duration(0))

			_, err := begin(t, r, f.Hold(), nil)

			assert.ErrorIs(t, err, payments.ErrStoreUnavailable)
			assert.Zero(t, r.Stored)
		})
	}
}

func TestCheckoutDoesWithoutPortOnesAnswer(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(payment.Snapshot{}, apptest.ErrDown)

	_, err := begin(t, r, f.Hold(), nil)

	assert.NoError(t, err)
}

func TestAChargeFoundAtCheckoutIsCapturedAndKeepsItsHold(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(f.Charged(0), nil).Times(2)
	r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(payment.OrderStatus("paid"), nil)

	_, err := begin(t, r, f.Hold(), nil)

	assert.ErrorIs(t, err, payments.ErrAlreadyPaid)
	assert.Equal(t, f.Paid(), r.Stored)
}

func TestWhatTheGatewayWouldRefuseKeepsTheHold(t *testing.T) {
	account := f.Account()
	account.Provider = "KSNET"
	r := apptest.New(t, f.Open()).HasAccount(account)
	r.ExpectFetch(unpaid, nil)
	r.Orders.EXPECT().Lapse(apptest.Any, apptest.Any, apptest.Any, apptest.Any, apptest.Any).Times(0)

	_, err := begin(t, r, f.Hold(), nil)

	assert.ErrorContains(t, err, "customer.name")
}

func TestTheGatewayIsThatOfThePinnedAccountUnlessThePaymentIsAnotherStores(t *testing.T) {
	pinned, current := f.Account(), f.Account()
	pinned.Provider, current.Provider = "KSNET", "KCP_V2"
	r := apptest.New(t, f.Open()).HasAccount(pinned)
	r.Merchants.EXPECT().ForSales(apptest.Any, apptest.Any).Return(current, nil).AnyTimes()
	gateway := func(storeID uuid.UUID, paymentID string) provider.Name {
		name, _, err := (&payments.Checkout{Tx: r.Tx, Payments: r.Payments, Merchants: r.Merchants}).Provider(t.Context(), storeID, paymentID)
		require.NoError(t, err)
		return name
	}

	assert.Equal(t, pinned.Provider, gateway(f.StoreID, f.PaymentID))
	assert.Equal(t, current.Provider, gateway(f.StoreID, ""))
	assert.Equal(t, current.Provider, gateway(uuid.New(), f.PaymentID))
}

func TestAnOutcomeIncludesTheOrdersAnswer(t *testing.T) {
	outcome := func(orderStatus payment.OrderStatus) window.Outcome {
		r := apptest.New(t, f.Open()).HasAccount(f.Account())
		r.ExpectFetch(f.Charged(0), nil)
		r.Orders.EXPECT().Capture(apptest.NoTx, apptest.Any).Return(orderStatus, nil)
		outcome, err := (&payments.Checkout{Payments: r.Payments, Capture: r.Capture}).Outcome(t.Context(), f.PaymentID)
		require.NoError(t, err)
		return outcome
	}

	assert.Equal(t, window.Paid, outcome("paid"))
	assert.Equal(t, window.RefundDue, outcome("cancelled"))
}

func TestAnOutcomeDoesNotTellOfARejectedSecret(t *testing.T) {
	r := apptest.New(t, f.Open()).HasAccount(f.Account())
	r.ExpectFetch(payment.Snapshot{}, merchant.ErrRejected)
	r.Merchants.EXPECT().SetRejected(apptest.Any, apptest.Any, true)

	_, err := (&payments.Checkout{Payments: r.Payments, Capture: r.Capture}).Outcome(t.Context(), f.PaymentID)

	assert.Equal(t, fault.KindUnavailable, fault.KindOf(err))
}

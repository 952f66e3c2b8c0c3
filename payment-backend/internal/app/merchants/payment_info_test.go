package merchants_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/fixture/apptest"
	"lastcall/payment-backend/internal/ports"
	"lastcall/payment-backend/internal/ports/mocks"
	"lastcall/platform/fault"
)

func newService(t *testing.T) (*apptest.Rig, *merchants.PaymentInfo) {
	r := apptest.New(t, payment.State{})
	sellers := mocks.NewMockSellers(r.Control)
	sellers.EXPECT().MayManagePaymentInfo(apptest.NoTx, f.SellerID, f.StoreID).AnyTimes()
	sellers.EXPECT().MayManagePaymentInfo(apptest.NoTx, apptest.Any, apptest.Any).Return(fault.NotFound("store")).AnyTimes()
	return r, &merchants.PaymentInfo{Tx: r.Tx, Merchants: r.Merchants, Payments: r.Payments, Sellers: sellers, Gateway: r.Gateway, Clock: r.Clock}
}

func TestASecretIsTriedThenSavedAndItsFailedRefundsRetried(t *testing.T) {
	r, service := newService(t)
	subscriber := mocks.NewMockSecretSubscriber(r.Control)
	changes, saved := mocks.NewMockSecretChanges(r.Control), ports.SecretChange{StoreID: f.StoreID, ChangedAt: f.Now}
	service.Subscriber, service.Changes = subscriber, changes
	gomock.InOrder(
		r.Gateway.EXPECT().Verify(apptest.NoTx, apptest.Any),
		r.Merchants.EXPECT().LockSharing(apptest.InTx, apptest.Any),
		r.Merchants.EXPECT().ProviderOf(apptest.Any, apptest.Any),
		r.Merchants.EXPECT().Put(apptest.InTx, apptest.Any, apptest.Any),
		subscriber.EXPECT().SecretSaved(apptest.InTx, f.Account().Ref),
		changes.EXPECT().Of(apptest.NoTx, f.StoreID).Return(saved, nil),
		service.Sellers.(*mocks.MockSellers).EXPECT().ReportSecret(apptest.NoTx, saved).Return(apptest.ErrDown),
	)

	account, err := service.Put(t.Context(), f.SellerID, f.StoreID, f.Form())

	require.NoError(t, err)
	assert.Equal(t, f.Account().Ref, account.Ref)
}

func TestNothingIsSavedForAnotherSellerOrARejectedSecret(t *testing.T) {
	r, service := newService(t)
	_, err := service.Put(t.Context(), uuid.New(), f.StoreID, f.Form())
	assert.Equal(t, fault.KindNotFound, fault.KindOf(err))

	r.Gateway.EXPECT().Verify(apptest.NoTx, apptest.Any).Return(merchant.ErrRejected)
	_, err = service.Put(t.Context(), f.SellerID, f.StoreID, f.Form())
	assert.ErrorIs(t, err, merchant.ErrRejected)
}

func TestOnlyStoresWithNothingUnfinishedAreErasedAndOneFailureStopsNoOther(t *testing.T) {
	r, service := newService(t)
	withdrawals := mocks.NewMockWithdrawals(r.Control)
	clock, cutOff := mocks.NewMockClock(r.Control), f.Now.Add(-time.Hour)
	clock.EXPECT().Now().Return(f.Now)
	service.Withdrawals, service.Clock, service.Retention = withdrawals, clock, merchants.Retention(time.Hour)
	broken, owing, justSold, done := uuid.New(), uuid.New(), uuid.New(), uuid.New()
	withdrawals.EXPECT().After(apptest.Any, uuid.Nil, cutOff, apptest.Any).Return([]uuid.UUID{broken, owing, justSold, done}, nil)
	withdrawals.EXPECT().Lock(apptest.InTx, apptest.Any).Times(4)
	r.Payments.EXPECT().AnyUnfinished(apptest.InTx, justSold).Return(false, nil)
	withdrawals.EXPECT().SoldSince(apptest.InTx, justSold, cutOff).Return(true, nil)
	withdrawals.EXPECT().SoldSince(apptest.InTx, done, cutOff).Return(false, nil)
	r.Payments.EXPECT().AnyUnfinished(apptest.InTx, broken).Return(false, apptest.ErrDown)
	r.Payments.EXPECT().AnyUnfinished(apptest.InTx, owing).Return(true, nil)
	r.Payments.EXPECT().AnyUnfinished(apptest.InTx, done).Return(false, nil)
	withdrawals.EXPECT().Erase(apptest.InTx, done)

	assert.ErrorIs(t, service.EraseWithdrawn(t.Context()), apptest.ErrDown)
}

func TestNamingTheGatewayNeedsTheOwnerAndAKnownNameAndNoSecret(t *testing.T) {
	r, service := newService(t)
	_, err := service.NameProvider(t.Context(), uuid.New(), f.StoreID, "KSNET")
	assert.Equal(t, fault.KindNotFound, fault.KindOf(err))

	r.Merchants.EXPECT().Current(apptest.Any, f.StoreID).Return(f.Account(), nil).AnyTimes()
	_, err = service.NameProvider(t.Context(), f.SellerID, f.StoreID, "my bank")
	assert.ErrorContains(t, err, "pg_provider")

	r.Merchants.EXPECT().SetProvider(apptest.Any, f.Account(), provider.Name("KSNET"))
	_, err = service.NameProvider(t.Context(), f.SellerID, f.StoreID, " ksnet ")
	assert.NoError(t, err)
}

func TestAnOutageIsNotTakenForMissingPaymentInfo(t *testing.T) {
	r, service := newService(t)
	for _, c := range []struct {
		found, want error
		configured  bool
	}{{configured: true}, {found: fault.NotFound("payment_info")}, {found: apptest.ErrDown, want: apptest.ErrDown}} {
		r.Merchants.EXPECT().ForSales(apptest.Any, f.StoreID).Return(f.Account(), c.found)

		configured, err := service.Configured(t.Context(), f.StoreID)

		assert.Equal(t, c.configured, configured)
		assert.Equal(t, c.want, err)
	}
}

func TestAWithdrawalErasesNothingYet(t *testing.T) {
	r, service := newService(t)
	withdrawals := mocks.NewMockWithdrawals(r.Control)
	withdrawals.EXPECT().Add(apptest.Any, f.StoreID)
	service.Withdrawals = withdrawals

	assert.NoError(t, service.Withdraw(t.Context(), f.StoreID))
}

func TestAChangeOfSecretStaysListedUntilMainBackendHasHeardOfIt(t *testing.T) {
	r, service := newService(t)
	changes, sellers := mocks.NewMockSecretChanges(r.Control), mocks.NewMockSellers(r.Control)
	service.Changes, service.Sellers = changes, sellers
	heard, unheard, lost := ports.SecretChange{StoreID: uuid.New()}, ports.SecretChange{StoreID: uuid.New()}, ports.SecretChange{StoreID: uuid.New()}
	changes.EXPECT().After(apptest.Any, uuid.Nil, apptest.Any).Return([]ports.SecretChange{heard, unheard, lost}, nil)
	sellers.EXPECT().ReportSecret(apptest.NoTx, heard)
	sellers.EXPECT().ReportSecret(apptest.NoTx, unheard).Return(apptest.ErrDown)
	sellers.EXPECT().ReportSecret(apptest.NoTx, lost).Return(fault.NotFound("store"))
	changes.EXPECT().Remove(apptest.Any, heard)
	changes.EXPECT().Remove(apptest.Any, lost)

	assert.ErrorIs(t, service.ReportSecrets(t.Context()), apptest.ErrDown)
}

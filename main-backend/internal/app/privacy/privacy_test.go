package privacy_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/privacy"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/identityports/identitymocks"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/orderingports/orderingmocks"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/main-backend/internal/ports/privacyports/privacymocks"
)

type rig struct {
	*privacy.App
	accounts       *identitymocks.MockAccounts
	logins         *identitymocks.MockLogins
	accountErasure *identitymocks.MockAccountErasure
	stores         *catalogmocks.MockStores
	days           *catalogmocks.MockDays
	storeErasure   *catalogmocks.MockStoreErasure
	searches       *catalogmocks.MockRecentSearches
	orders         *orderingmocks.MockOrders
	orderErasure   *orderingmocks.MockOrderErasure
	archive        *orderingmocks.MockArchive
	data           *privacymocks.MockPersonalData
	pending        *privacymocks.MockPendingErasures
	log            *privacymocks.MockOperatorLog
	payments       *privacymocks.MockPaymentBackend
	outbox         *privacymocks.MockOutbox
	balances       *privacymocks.MockBalances
}

func newRig(t *testing.T) rig {
	p := apptest.New(t)
	r := rig{
		days:     apptest.Mock(p, catalogmocks.NewMockDays),
		accounts: apptest.Mock(p, identitymocks.NewMockAccounts), logins: apptest.Mock(p, identitymocks.NewMockLogins),
		accountErasure: apptest.Mock(p, identitymocks.NewMockAccountErasure), stores: apptest.Mock(p, catalogmocks.NewMockStores),
		storeErasure: apptest.Mock(p, catalogmocks.NewMockStoreErasure), searches: apptest.Mock(p, catalogmocks.NewMockRecentSearches),
		orders: apptest.Mock(p, orderingmocks.NewMockOrders), orderErasure: apptest.Mock(p, orderingmocks.NewMockOrderErasure),
		archive: apptest.Mock(p, orderingmocks.NewMockArchive), data: apptest.Mock(p, privacymocks.NewMockPersonalData),
		pending: apptest.Mock(p, privacymocks.NewMockPendingErasures), log: apptest.Mock(p, privacymocks.NewMockOperatorLog),
		payments: apptest.Mock(p, privacymocks.NewMockPaymentBackend), outbox: apptest.Mock(p, privacymocks.NewMockOutbox),
		balances: apptest.Mock(p, privacymocks.NewMockBalances),
	}
	apptest.Mock(p, privacymocks.NewMockDisputes).EXPECT().AnyOpen(apptest.InTx, apptest.Any).AnyTimes()
	p.Set(privacy.Grace(time.Hour))
	r.App = apptest.Build[privacy.App](p)
	return r
}

func TestAnUncollectedOrderStopsAWithdrawalButNotAProvidersUnlink(t *testing.T) {
	r, id, link := newRig(t), apptest.Customer.AccountID, account.Link{Subject: "1"}
	r.accounts.EXPECT().Lock(apptest.InTx, id).Return(account.State{ID: id}, nil).Times(2)
	r.orders.EXPECT().List(apptest.InTx, apptest.Any, nil, 1).Return([]order.State{{}}, nil)
	assert.ErrorIs(t, apptest.ErrorOf(r.Withdrawal.Withdraw(t.Context(), apptest.Customer)), account.ErrOrdersOpen)

	r.logins.EXPECT().AccountsOf(apptest.Any, link).Return([]uuid.UUID{id}, nil)
	r.stores.EXPECT().IDsOfSeller(apptest.InTx, id)
	r.logins.EXPECT().EndAll(apptest.InTx, id)
	r.accounts.EXPECT().Save(apptest.InTx, account.State{ID: id, EraseAt: fixture.Noon.Add(time.Hour)})
	assert.NoError(t, r.Withdrawal.FollowProvider(t.Context(), access.Actor{Role: access.LoginProvider}, link))
}

func TestAWithdrawalCanBeCancelledOnlyWithinTheGracePeriod(t *testing.T) {
	r := newRig(t)
	r.accounts.EXPECT().Lock(apptest.InTx, apptest.Seller.AccountID).Return(account.State{EraseAt: fixture.Noon}, nil)
	assert.ErrorIs(t, apptest.ErrorOf(r.Withdrawal.Cancel(t.Context(), apptest.Seller)), account.ErrGraceOver)

	r.accounts.EXPECT().Lock(apptest.InTx, apptest.Seller.AccountID).Return(account.State{EraseAt: fixture.Noon.Add(time.Second)}, nil)
	r.accounts.EXPECT().Save(apptest.InTx, gomock.Cond(account.State.Active))
	apptest.Must(r.Withdrawal.Cancel(t.Context(), apptest.Seller))(t)
}

func TestAStoreThatOwesARefundIsKeptAndKeepsItsSellerDue(t *testing.T) {
	r := newRig(t)
	leaving, returned, suspended, owing, finished := uuid.New(), uuid.New(), uuid.New(), uuid.New(), uuid.New()
	r.accountErasure.EXPECT().Due(apptest.Any, fixture.Noon).Return(fixture.Backlog(leaving, returned, suspended))
	r.accounts.EXPECT().Lock(apptest.InTx, returned)
	r.accounts.EXPECT().Lock(apptest.InTx, suspended).Return(account.State{EraseAt: fixture.Noon}, nil)
	r.storeErasure.EXPECT().AnySuspended(apptest.InTx, suspended).Return(true, nil)

	r.accounts.EXPECT().Lock(apptest.InTx, leaving).Return(account.State{ID: leaving, Role: account.Seller, EraseAt: fixture.Noon}, nil)
	r.storeErasure.EXPECT().AnySuspended(apptest.InTx, leaving)
	r.balances.EXPECT().AnyOfSeller(apptest.InTx, leaving)
	r.balances.EXPECT().AnyOfStore(apptest.InTx, finished)
	r.data.EXPECT().EraseAccount(apptest.InTx, leaving)
	r.searches.EXPECT().Clear(apptest.OutsideTx, leaving)
	r.orderErasure.EXPECT().Scrub(apptest.OutsideTx, apptest.Any).Times(4)
	r.archive.EXPECT().Scrub(apptest.OutsideTx, apptest.Any).Times(2)
	r.storeErasure.EXPECT().NotErased(apptest.Any, leaving).Return([]uuid.UUID{owing, finished}, nil)
	r.orderErasure.EXPECT().AnyUnfinished(apptest.Any, owing).Return(true, nil)
	r.orderErasure.EXPECT().AnyUnfinished(apptest.Any, finished)
	r.storeErasure.EXPECT().MarkErased(apptest.InTx, finished, fixture.Noon).Return(true, nil)
	r.data.EXPECT().EraseStore(apptest.InTx, finished)
	r.pending.EXPECT().Add(apptest.InTx, privacyports.Erased{ID: finished, IsStore: true})
	r.outbox.EXPECT().StoreWithdrawn(apptest.InTx, finished)

	assert.NoError(t, r.Erasure.EraseDueAccounts(t.Context()))
}

func TestACustomerIsErasedAndQueuedOnceHoweverOftenTheJobIsCutShort(t *testing.T) {
	r, holder := newRig(t), account.State{ID: uuid.New(), Role: account.Customer}
	r.data.EXPECT().EraseAccount(apptest.Any, holder.ID)
	r.pending.EXPECT().Add(apptest.Any, privacyports.Erased{ID: holder.ID})

	for _, holder.Anonymous = range []bool{false, true} {
		assert.NoError(t, r.Erasure.Eraser.EraseAccount(t.Context(), holder))
	}
}

func TestAnErasureStaysPendingUntilPaymentBackendHasErasedItsNotes(t *testing.T) {
	for _, failure := range []error{nil, apptest.ErrDown} {
		r, erased, old := newRig(t), privacyports.Erased{ID: uuid.New()}, order.State{PaymentID: "OLD"}
		r.pending.EXPECT().All(apptest.Any).Return(fixture.Backlog(erased))
		r.log.EXPECT().Forget(apptest.Any, []string{erased.ID.String()})
		r.orders.EXPECT().List(apptest.Any, orderingports.OrderFilter{CustomerID: erased.ID}, nil, apptest.Any)
		r.archive.EXPECT().List(apptest.Any, apptest.Any, nil, apptest.Any).Return([]order.State{old}, nil)
		r.log.EXPECT().Forget(apptest.Any, []string{old.ID.String(), order.NumberOf(old.ID).String(), "OLD"})
		r.payments.EXPECT().EraseNotes(apptest.Any, []string{"OLD"}).Return(failure)
		if failure == nil {
			r.archive.EXPECT().List(apptest.Any, apptest.Any, apptest.Any, apptest.Any)
			r.pending.EXPECT().Remove(apptest.Any, erased.ID)
		}

		assert.ErrorIs(t, r.Erasure.PassOn(t.Context()), failure)
	}
}

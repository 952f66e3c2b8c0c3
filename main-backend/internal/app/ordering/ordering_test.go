package ordering_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/fixture/apptest"
	"lastcall/main-backend/internal/ports/catalogports/catalogmocks"
	"lastcall/main-backend/internal/ports/identityports/identitymocks"
	"lastcall/main-backend/internal/ports/mocks"
	"lastcall/main-backend/internal/ports/orderingports/orderingmocks"
)

// rig is a bakery at noon, with one offer. It belongs to the test's seller.
type rig struct {
	*ordering.App
	in      order.Conditions
	storeID uuid.UUID
	bread   stock.Offer

	days        *catalogmocks.MockDays
	offers      *catalogmocks.MockOffers
	gate        *catalogmocks.MockStockGate
	paymentInfo *catalogmocks.MockPaymentInfo
	accounts    *identitymocks.MockAccounts
	logins      *identitymocks.MockLogins
	profiles    *identitymocks.MockProfiles
	contactLog  *identitymocks.MockContactLog
	keys        *mocks.MockIdempotencyKeys
	orders      *orderingmocks.MockOrders
	due         *orderingmocks.MockDueOrders
	archive     *orderingmocks.MockArchive
	archivable  *orderingmocks.MockArchivable
	untallied   *orderingmocks.MockUntalliedOrders
	unnumbered  *orderingmocks.MockUnnumberedOrders
	ledger      *orderingmocks.MockLedger
	subscriber  *orderingmocks.MockSubscriber
	refusals    *orderingmocks.MockRefusalCounter
	alerts      *orderingmocks.MockOperatorAlerts
	backend     *orderingmocks.MockPaymentBackend
	lost        *orderingmocks.MockLostCharges
	erasure     *orderingmocks.MockOrderErasure
	lists       *orderingmocks.MockWaitingLists
}

func newRig(t *testing.T) *rig {
	p := apptest.New(t)
	apptest.Mock(p, orderingmocks.NewMockRefundPayers)
	r := &rig{
		in: fixture.Conditions(), bread: fixture.Offer(1000, 5),
		days: apptest.Mock(p, catalogmocks.NewMockDays), offers: apptest.Mock(p, catalogmocks.NewMockOffers),
		gate: apptest.Mock(p, catalogmocks.NewMockStockGate), paymentInfo: apptest.Mock(p, catalogmocks.NewMockPaymentInfo),
		accounts: apptest.Mock(p, identitymocks.NewMockAccounts), logins: apptest.Mock(p, identitymocks.NewMockLogins),
		profiles: apptest.Mock(p, identitymocks.NewMockProfiles), keys: apptest.Mock(p, mocks.NewMockIdempotencyKeys),
		orders: apptest.Mock(p, orderingmocks.NewMockOrders), due: apptest.Mock(p, orderingmocks.NewMockDueOrders),
		archive: apptest.Mock(p, orderingmocks.NewMockArchive), archivable: apptest.Mock(p, orderingmocks.NewMockArchivable),
		untallied: apptest.Mock(p, orderingmocks.NewMockUntalliedOrders), ledger: apptest.Mock(p, orderingmocks.NewMockLedger),
		subscriber: apptest.Mock(p, orderingmocks.NewMockSubscriber), refusals: apptest.Mock(p, orderingmocks.NewMockRefusalCounter),
		alerts: apptest.Mock(p, orderingmocks.NewMockOperatorAlerts), backend: apptest.Mock(p, orderingmocks.NewMockPaymentBackend),
		erasure: apptest.Mock(p, orderingmocks.NewMockOrderErasure), unnumbered: apptest.Mock(p, orderingmocks.NewMockUnnumberedOrders),
		lost: apptest.Mock(p, orderingmocks.NewMockLostCharges), contactLog: apptest.Mock(p, identitymocks.NewMockContactLog),
		lists: apptest.Mock(p, orderingmocks.NewMockWaitingLists),
	}
	r.storeID = r.in.StoreDay.StoreID
	apptest.Mock(p, catalogmocks.NewMockStores).EXPECT().RoleOf(apptest.Any, apptest.Seller.AccountID, apptest.Any).Return(access.Owner, nil).AnyTimes()
	apptest.Mock(p, catalogmocks.NewMockSubscriber).EXPECT().StockMoved(apptest.InTx, apptest.Any).AnyTimes()
	apptest.Mock(p, catalogmocks.NewMockStockEvents).EXPECT().Publish(apptest.InTx, apptest.Any).AnyTimes()
	apptest.Mock(p, orderingmocks.NewMockInstallation).EXPECT().PaymentMark(apptest.Any).Return(order.PaymentMark("LCTEST2"), nil).AnyTimes()
	p.Set(ordering.RefundRetryAfter(10 * time.Minute))
	apptest.Mock(p, orderingmocks.NewMockStaff).EXPECT().Named(apptest.Any, apptest.Any, apptest.Any).AnyTimes()
	r.App = apptest.Build[ordering.App](p)
	return r
}

// find lets the order be looked up any number of times.
func (r *rig) find(o *order.Order) order.State {
	state := o.State()
	r.orders.EXPECT().Get(apptest.Any, state.ID).AnyTimes().DoAndReturn(func(context.Context, uuid.UUID) (order.State, error) { return o.State(), nil })
	r.orders.EXPECT().GetByPaymentID(apptest.Any, state.PaymentID).AnyTimes().DoAndReturn(func(context.Context, string) (order.State, error) { return o.State(), nil })
	return state
}

// expectLocks expects the locks for one change of the order, in the order that prevents deadlocks.
func (r *rig) expectLocks(o *order.Order) {
	state := o.State()
	gomock.InOrder(
		r.days.EXPECT().LockShared(apptest.InTx, state.Day).Return(r.in.StoreDay, nil),
		r.accounts.EXPECT().Lock(apptest.InTx, state.CustomerID).Return(account.State{Anonymous: r.in.CustomerErased}, nil),
		r.orders.EXPECT().Lock(apptest.InTx, state.ID).Return(o, nil),
	)
}

// expectChange is expectLocks for a test that looks only at the order after it.
func (r *rig) expectChange(o *order.Order) {
	r.expectLocks(o)
	r.orders.EXPECT().Save(apptest.InTx, apptest.Any)
	r.subscriber.EXPECT().OrderChanged(apptest.InTx, apptest.Any)
	r.ledger.EXPECT().Tally(apptest.InTx, apptest.Any, apptest.Any, apptest.Any).AnyTimes()
	r.ledger.EXPECT().Append(apptest.InTx, apptest.Any).AnyTimes()
	r.offers.EXPECT().Move(apptest.InTx, apptest.Any, apptest.Any).AnyTimes()
}

func (r *rig) paid(t *testing.T) *order.Order { return fixture.Paid(t, r.in, 2, r.bread) }

// heldLongAgo has a hold that has run out unnoticed.
func (r *rig) heldLongAgo(t *testing.T) *order.Order {
	then := r.in
	then.Now = then.Now.Add(-time.Hour)
	return fixture.Held(t, then, 1, r.bread)
}

func (r *rig) refundFailed(t *testing.T) *order.Order {
	o := r.paid(t)
	require.NoError(t, o.CancelByCustomer("", r.in.Now))
	o.RecordFailure(2000, order.Failure{Kind: "refused"}, r.in.Now)
	o.Flush()
	return o
}

func buyerOf(state order.State) access.Actor {
	return access.Actor{Role: access.Customer, AccountID: state.CustomerID}
}

func withStatus(status order.Status) gomock.Matcher {
	return gomock.Cond(func(state order.State) bool { return state.Status == status })
}

// Package apptest sets up the mocks that the tests of several use cases share.
package apptest

import (
	"context"
	"testing"

	"go.uber.org/mock/gomock"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/mocks"
)

type txKey struct{}

// InTx matches a context that is inside a transaction, and OutsideTx one that is not.
var (
	InTx      = gomock.Cond(func(ctx context.Context) bool { return ctx.Value(txKey{}) != nil })
	OutsideTx = gomock.Not(InTx)
)

// Transactor runs work at once, in a context that InTx matches.
func Transactor(ctrl *gomock.Controller) *mocks.MockTransactor {
	tx := mocks.NewMockTransactor(ctrl)
	tx.EXPECT().InTx(gomock.Any(), gomock.Any()).AnyTimes().DoAndReturn(
		func(ctx context.Context, work func(context.Context) error) error {
			return work(context.WithValue(ctx, txKey{}, true))
		})
	return tx
}

// Clock always tells noon.
func Clock(ctrl *gomock.Controller) *mocks.MockClock {
	clock := mocks.NewMockClock(ctrl)
	clock.EXPECT().Now().AnyTimes().Return(fixture.Noon)
	return clock
}

// Desk is a real order desk on mocked ports.
type Desk struct {
	*orderdesk.Desk
	Ctrl        *gomock.Controller
	Days        *mocks.MockDays
	Accounts    *mocks.MockAccounts
	Orders      *mocks.MockOrders
	Offers      *mocks.MockOffers
	Ledger      *mocks.MockLedger
	Outbox      *mocks.MockOutbox
	Notices     *mocks.MockNotices
	Ticks       *mocks.MockTickCollector
	Alerts      *mocks.MockOfferAlerts
	StockEvents *mocks.MockStockEvents
	Archive     *mocks.MockHistory
	Archivable  *mocks.MockArchivable
}

// NewDesk returns a desk that expects nothing yet.
func NewDesk(t *testing.T) *Desk {
	ctrl := gomock.NewController(t)
	d := &Desk{
		Ctrl: ctrl, Days: mocks.NewMockDays(ctrl), Accounts: mocks.NewMockAccounts(ctrl), Orders: mocks.NewMockOrders(ctrl),
		Offers: mocks.NewMockOffers(ctrl), Ledger: mocks.NewMockLedger(ctrl), Outbox: mocks.NewMockOutbox(ctrl),
		StockEvents: mocks.NewMockStockEvents(ctrl), Notices: mocks.NewMockNotices(ctrl), Alerts: mocks.NewMockOfferAlerts(ctrl),
		Ticks: mocks.NewMockTickCollector(ctrl), Archive: mocks.NewMockHistory(ctrl), Archivable: mocks.NewMockArchivable(ctrl),
	}
	d.Desk = &orderdesk.Desk{
		Tx: Transactor(ctrl), Clock: Clock(ctrl), Rules: fixture.Rules, Days: d.Days, Accounts: d.Accounts,
		Orders: d.Orders, Offers: d.Offers, Ledger: d.Ledger, Outbox: d.Outbox, Notices: d.Notices, Ticks: d.Ticks,
		Stock:   &stockkeeper.Keeper{Offers: d.Offers, Alerts: d.Alerts, Events: d.StockEvents},
		History: &history.Service{Clock: Clock(ctrl), Orders: d.Orders, History: d.Archive, Archivable: d.Archivable},
	}
	return d
}

// ExpectLocks expects the locks for one change of the order, in the order that prevents deadlocks.
func (d *Desk) ExpectLocks(o *order.Order, in order.Situation) {
	state := o.State()
	gomock.InOrder(
		d.Days.EXPECT().Share(InTx, state.Day).Return(in.Trading, nil),
		d.Accounts.EXPECT().Lock(InTx, state.CustomerID).Return(account.State{ID: state.CustomerID}, nil),
		d.Orders.EXPECT().Lock(InTx, state.ID).Return(o, nil),
	)
}

// Status matches an order's state by its status.
func Status(status order.Status) gomock.Matcher {
	return gomock.Cond(func(state order.State) bool { return state.Status == status })
}

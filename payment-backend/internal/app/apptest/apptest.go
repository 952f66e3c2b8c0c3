// Package apptest sets up the mocks that the tests of the use cases share.
package apptest

import (
	"context"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/mock/gomock"

	"lastcall/payment-backend/internal/app/capture"
	"lastcall/payment-backend/internal/app/lookup"
	"lastcall/payment-backend/internal/app/paymentdesk"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports/mocks"
	"lastcall/platform/fault"
)

// Any matches every argument.
var Any = gomock.Any()

// ErrDown is a dependency's outage.
var ErrDown = fault.Unavailable("a dependency", nil)

type txKey struct{}

// NoTx matches a context outside any transaction, which every remote call must have.
var NoTx = gomock.Cond(func(ctx context.Context) bool { return ctx.Value(txKey{}) == nil })

// InTx matches a context inside a transaction.
var InTx = gomock.Not(NoTx)

// Rig keeps one payment behind the Payments mock. Every other call has to be expected by the test.
type Rig struct {
	// Stored has no ID until a payment has been added.
	Stored payment.State
	Events []payment.EventKind

	Control   *gomock.Controller
	Tx        *mocks.MockTransactor
	Clock     *mocks.MockClock
	Payments  *mocks.MockPayments
	Merchants *mocks.MockMerchants
	Gateway   *mocks.MockGateway
	Orders    *mocks.MockOrders
	Queue     *mocks.MockRefundQueue

	Desk    *paymentdesk.Desk
	Lookup  *lookup.Service
	Capture *capture.Service
}

// New returns a rig in which the payment is stored.
func New(t *testing.T, stored payment.State) *Rig {
	c := gomock.NewController(t)
	r := &Rig{
		Stored: stored, Control: c, Tx: mocks.NewMockTransactor(c), Clock: mocks.NewMockClock(c), Payments: mocks.NewMockPayments(c),
		Merchants: mocks.NewMockMerchants(c), Gateway: mocks.NewMockGateway(c), Orders: mocks.NewMockOrders(c), Queue: mocks.NewMockRefundQueue(c),
	}
	r.Clock.EXPECT().Now().Return(fixture.Now).AnyTimes()
	r.Tx.EXPECT().InTx(Any, Any).DoAndReturn(func(ctx context.Context, work func(context.Context) error) error {
		return work(context.WithValue(ctx, txKey{}, true))
	}).AnyTimes()
	r.keepPayment()
	outbox := mocks.NewMockOutbox(c)
	outbox.EXPECT().Append(InTx, Any).DoAndReturn(func(_ context.Context, events []payment.Event) error {
		for _, event := range events {
			assert.Equal(t, r.Stored.ID, event.State.ID)
			r.Events = append(r.Events, event.Kind)
		}
		return nil
	}).AnyTimes()

	r.Desk = &paymentdesk.Desk{Tx: r.Tx, Payments: r.Payments, Outbox: outbox, Queue: r.Queue}
	r.Lookup = &lookup.Service{Merchants: r.Merchants, Gateway: r.Gateway}
	r.Capture = &capture.Service{
		Desk: r.Desk, Lookup: r.Lookup, Payments: r.Payments, Merchants: r.Merchants, Orders: r.Orders, Clock: r.Clock, Log: slog.New(slog.DiscardHandler),
	}
	return r
}

func (r *Rig) keepPayment() {
	get := func(_ context.Context, id string) (payment.State, error) {
		if id != r.Stored.ID {
			return payment.State{}, fault.NotFound("payment")
		}
		return r.Stored, nil
	}
	r.Payments.EXPECT().Get(Any, Any).DoAndReturn(get).AnyTimes()
	r.Payments.EXPECT().Lock(InTx, Any).DoAndReturn(func(ctx context.Context, id string) (*payment.Payment, error) {
		state, err := get(ctx, id)
		return payment.Restore(state), err
	}).AnyTimes()
	r.Payments.EXPECT().Save(InTx, Any).Do(func(_ context.Context, state payment.State) { r.Stored = state }).AnyTimes()
	r.Payments.EXPECT().Add(InTx, Any).Do(func(_ context.Context, state payment.State) {
		if r.Stored.ID == "" {
			r.Stored = state
		}
	}).AnyTimes()
}

// HasAccount lets the account be read any number of times.
func (r *Rig) HasAccount(account merchant.Account) *Rig {
	r.Merchants.EXPECT().Get(Any, account.Ref).Return(account, nil).AnyTimes()
	return r
}

// ExpectFetch expects one question to PortOne.
func (r *Rig) ExpectFetch(seen payment.Snapshot, err error) *gomock.Call {
	return r.Gateway.EXPECT().Fetch(NoTx, Any, fixture.PaymentID).Return(seen, err)
}

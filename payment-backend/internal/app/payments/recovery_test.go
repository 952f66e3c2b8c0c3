package payments_test

import (
	"testing"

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

func TestATransferThatOnlyTheOrderKnowsIsTakenInThoughPortOneCannotBeAsked(t *testing.T) {
	r := apptest.New(t, f.Owing(f.Unit)).HasAccount(f.Account())
	books, orders := mocks.NewMockBooks(r.Control), mocks.NewMockOrderRecords(r.Control)
	order := payment.Order{Hold: f.Hold(), Charged: f.Total, Refund: payment.Request{Total: f.Unit, Known: &payment.Totals{SettledOutside: f.Unit}, Sequence: 2}}
	books.EXPECT().ChangedOrUnfinished(apptest.Any, apptest.Any).Return([]string{f.PaymentID}, nil)
	books.EXPECT().Stores(apptest.Any, apptest.Any, apptest.Any)
	orders.EXPECT().ChangedSince(apptest.Any, "2026-12-25").Return(ports.OrderChanges{Since: f.Now}, nil)
	orders.EXPECT().ByPayment(apptest.NoTx, f.PaymentID).Return(order, nil)
	orders.EXPECT().Recover(apptest.NoTx, apptest.Any).Return(order, nil)
	r.Merchants.EXPECT().SetRejected(apptest.Any, apptest.Any, true)
	r.ExpectFetch(payment.Snapshot{}, merchant.ErrRejected)
	service := payments.Recovery{Tx: r.Tx, Updater: r.Updater, Lookup: r.Lookup, Books: books, Payments: r.Payments, Orders: orders, Payouts: noTransfers(r), Clock: r.Clock}

	report, err := service.Recover(t.Context(), "2026-12-25")

	require.NoError(t, err)
	assert.Zero(t, r.Stored.Owed())
	assert.Len(t, report.Unresolved, 1)
}

func noTransfers(r *apptest.Rig) ports.PayoutRecovery {
	payouts := mocks.NewMockPayoutRecovery(r.Control)
	payouts.EXPECT().Recover(apptest.NoTx, f.Now)
	return payouts
}

func decide(t *testing.T, r *apptest.Rig, decision payments.Decision) error {
	service := payments.Recovery{Tx: r.Tx, Updater: r.Updater, Lookup: r.Lookup, Payments: r.Payments, Merchants: r.Merchants, Clock: r.Clock}
	decision.PaymentID = f.PaymentID
	_, err := service.Decide(t.Context(), decision)
	return err
}

func TestAChargeThatOnlyPortOneKnowsIsRecordedAndThenRefunded(t *testing.T) {
	r := apptest.New(t, payment.State{})
	r.Merchants.EXPECT().OpenTo(apptest.Any, f.StoreID).Return([]merchant.Account{f.Account()}, nil)
	r.ExpectFetch(f.Charged(0), nil)
	r.Queue.EXPECT().Wake(apptest.InTx)

	require.NoError(t, decide(t, r, payments.Decision{StoreID: f.StoreID, Verdict: payment.VerdictRefund, Amount: f.Total}))

	assert.Equal(t, f.Total, r.Stored.Owed())
}

func TestNothingIsRecordedOfAPaymentThatIsNotOursOrNotCharged(t *testing.T) {
	r := apptest.New(t, payment.State{})
	assert.ErrorIs(t, decide(t, r, payments.Decision{Verdict: payment.VerdictKeep}), payment.ErrNoCharge)

	r.Merchants.EXPECT().OpenTo(apptest.Any, f.StoreID).Return([]merchant.Account{f.Account()}, nil)
	r.ExpectFetch(unpaid, nil)
	assert.ErrorIs(t, decide(t, r, payments.Decision{StoreID: f.StoreID, Verdict: payment.VerdictKeep}), payment.ErrNoCharge)

	assert.Empty(t, r.Stored.ID)
}

func TestAPaymentOfAnErasedStoreDoesNotStayUnresolved(t *testing.T) {
	r := apptest.New(t, f.Paid())
	books, orders := mocks.NewMockBooks(r.Control), mocks.NewMockOrderRecords(r.Control)
	order := payment.Order{Hold: f.Hold(), Charged: f.Total, Status: "paid", Refund: payment.Request{Known: &payment.Totals{}}}
	books.EXPECT().ChangedOrUnfinished(apptest.Any, apptest.Any).Return([]string{f.PaymentID}, nil)
	books.EXPECT().Stores(apptest.Any, apptest.Any, apptest.Any)
	orders.EXPECT().ChangedSince(apptest.Any, apptest.Any).Return(ports.OrderChanges{Since: f.Now}, nil)
	orders.EXPECT().ByPayment(apptest.NoTx, f.PaymentID).Return(order, nil)
	orders.EXPECT().Recover(apptest.NoTx, apptest.Any).Return(order, nil)
	r.Merchants.EXPECT().Get(apptest.Any, f.Account().Ref).Return(merchant.Account{}, fault.NotFound("payment_info"))
	service := payments.Recovery{Tx: r.Tx, Updater: r.Updater, Lookup: r.Lookup, Books: books, Payments: r.Payments, Orders: orders, Payouts: noTransfers(r), Clock: r.Clock}

	report, err := service.Recover(t.Context(), "2026-12-25")

	require.NoError(t, err)
	assert.Equal(t, payments.RecoveryReport{Checked: 1}, report, "nobody is left to save a secret")
}

package pgstore_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

// must unwraps a result, or ends the test.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func newDB(t *testing.T, states ...payment.State) (*postgres.DB, *pgstore.Payments) {
	t.Parallel()
	db := postgrestest.New(t, pgstore.Migrations)
	payments := &pgstore.Payments{DB: db}
	for _, state := range states {
		require.NoError(t, payments.Add(t.Context(), state))
	}
	return db, payments
}

func named(id string, state payment.State) payment.State {
	state.ID, state.OrderID = id, uuid.New()
	return state
}

func TestAPaymentReadsBackAsItWasSaved(t *testing.T) {
	open := f.Open()
	open.Cart.Lines[0].Name = `\u0000 '?' "빵"`
	db, payments := newDB(t, open, f.Paid())
	assert.Equal(t, open, must(payments.Get(t.Context(), f.PaymentID))(t), "adding it again changes nothing")

	full := f.Owing(f.Total)
	full.Charge.Mismatch = true
	full.Evidence = payment.Evidence{Status: payment.EvidenceResolved, TransactionID: "tx", ReceivedAt: f.Now, ClosedBy: "on-call"}
	full.News = payment.News{Sequence: 4, UnacknowledgedSince: f.Now}
	full.Refund = payment.Refund{
		Total: 9, Reason: "why", Totals: payment.Totals{Refunded: 3, Console: 1, SettledOutside: 2}, CancellationIDs: []string{"a", "b"},
		Settlements: payment.Settlements{Transfers: []payment.Transfer{{Key: `\u0000`, Amount: 2}}, By: "on-call", Note: "note"},
		Recovery: payment.Recovery{
			Failure: payment.Failure{Kind: payment.Refused, Detail: "detail"}, Retrying: true, Retries: 2, RetryAt: f.Now, TakenOverBy: "on-call",
			Debts: []payment.Debt{{Requested: 1}, {Since: f.Now, Requested: 8, Owed: 4}},
		},
		Sending: payment.Sending{Instruction: payment.Instruction{Number: 3, Amount: 2, TaxFree: 1, Balance: 9}, Deferred: true, CancellationID: "c", Refusals: 1},
	}
	require.NoError(t, payments.Save(t.Context(), full))

	require.NoError(t, db.InTx(t.Context(), func(ctx context.Context) error {
		assert.Equal(t, full, must(payments.Lock(ctx, f.PaymentID))(t).State())
		return nil
	}))
}

func TestListsGoByIDInByteOrder(t *testing.T) {
	_, payments := newDB(t, named("a", f.Owing(1)), named("B", f.Owing(1)), named("C", f.Paid()))
	ctx, pending := t.Context(), []payment.RefundStatus{payment.StatusPending}

	first := must(payments.WithRefund(ctx, pending, page.Request{Limit: 1}))(t)
	second := must(payments.WithRefund(ctx, pending, page.Request{Limit: 1, Cursor: *first.NextCursor}))(t)

	assert.Equal(t, []string{"B", "a"}, []string{first.Items[0].ID, second.Items[0].ID})
	assert.Nil(t, second.NextCursor)
	assert.Len(t, must(payments.Among(ctx, f.Account().PortOneStoreID, []string{"a", "till"}))(t), 1)
}

func TestFailedRefundsAreFoundByAccountAndKind(t *testing.T) {
	failedFor := func(id string, kind payment.FailureKind) payment.State {
		p := payment.Restore(named(id, f.Owing(1)))
		p.FailRefund(payment.Failure{Kind: kind, Detail: "detail"}, f.Time)
		return p.State()
	}
	_, payments := newDB(t, failedFor("secret", payment.CredentialsRejected), failedFor("other", payment.Refused))

	assert.Equal(t, []string{"secret"}, must(payments.WithFailedRefund(t.Context(), f.Account().Ref, payment.CredentialsRejected))(t))
	another := f.Account().Ref
	another.PortOneStoreID = "store-2"
	assert.Empty(t, must(payments.WithFailedRefund(t.Context(), another, payment.CredentialsRejected))(t))
}

func TestRacingWorkersClaimEachRefundOnce(t *testing.T) {
	var owed []payment.State
	for i := range 40 {
		owed = append(owed, named(fmt.Sprint(i), f.Owing(1)))
	}
	db, _ := newDB(t, append(owed, f.Paid())...)
	queue := pgstore.NewRefundQueue(db)

	claimed := make(chan ports.RefundClaim, 100)
	var workers sync.WaitGroup
	for range 10 {
		workers.Go(func() {
			for _, claim := range must(queue.Claim(t.Context(), time.Hour, ports.Quotas{f.StoreID: 10}))(t) {
				claimed <- claim
			}
		})
	}
	workers.Wait()

	assert.Len(t, claimed, len(owed))
	assert.Empty(t, must(queue.Claim(t.Context(), time.Hour, ports.Quotas{f.StoreID: 10}))(t))
}

func TestAnOvertakenWorkerCannotReleaseTheRefund(t *testing.T) {
	db, payments := newDB(t, f.Owing(1))
	queue, ctx := pgstore.NewRefundQueue(db), t.Context()
	overtaken, current := must(queue.Claim(ctx, 0, ports.Quotas{f.StoreID: 1}))(t)[0], must(queue.Claim(ctx, time.Hour, ports.Quotas{f.StoreID: 1}))(t)[0]
	require.NoError(t, payments.Save(ctx, overtaken.Payment))

	require.NoError(t, queue.Release(ctx, overtaken, 0))
	assert.Empty(t, must(queue.Claim(ctx, time.Hour, ports.Quotas{f.StoreID: 1}))(t))

	current.Waits = 7
	require.NoError(t, queue.Release(ctx, current, 0))
	assert.Equal(t, 7, must(queue.Claim(ctx, time.Hour, ports.Quotas{f.StoreID: 1}))(t)[0].Waits)
}

func TestAnExpiredCartIsDueBeforeItsNextPoll(t *testing.T) {
	db, _ := newDB(t, f.Open(), named("paid", f.Paid()))
	due, ctx := pgstore.DuePayments{DB: db}, t.Context()
	require.NoError(t, merchants(t, db, "first").Put(ctx, f.Account(), f.Now))
	must(db.Conn(ctx).ExecContext(ctx, "UPDATE payments SET cart_polled_at = now() - interval '1 minute'"))(t)

	assert.Empty(t, must(due.ClaimCarts(ctx, f.Now, time.Hour, 5))(t))
	assert.Equal(t, []payment.State{f.Open()}, must(due.ClaimCarts(ctx, f.Hold().ExpiresAt, time.Hour, 5))(t))
	assert.Len(t, must(due.ClaimCarts(ctx, f.Now, 0, 5))(t), 1)
}

func TestTheSweeperWaitsTwiceAsLongEachTimeThatAnExpiredCartStaysOpen(t *testing.T) {
	db, _ := newDB(t, f.Open())
	due, ctx := pgstore.DuePayments{DB: db}, t.Context()
	require.NoError(t, merchants(t, db, "first").Put(ctx, f.Account(), f.Now))
	polledAgo := func(seconds int) int {
		must(db.Conn(ctx).ExecContext(ctx, "UPDATE payments SET cart_polled_at = now() - make_interval(secs => ?)", seconds))(t)
		return len(must(due.ClaimCarts(ctx, f.Now.Add(time.Hour), 5*time.Minute, 5))(t))
	}
	for range 5 {
		require.Equal(t, 1, polledAgo(40))
	}

	assert.Equal(t, []int{0, 1, 0, 1, 1, 1}, []int{polledAgo(40), polledAgo(70), polledAgo(70), polledAgo(301), polledAgo(301), polledAgo(301)})
}

func TestWaitingStoresComeInACircle(t *testing.T) {
	var owed []payment.State
	for i := range 6 {
		state := named(fmt.Sprint(i), f.Owing(1))
		state.StoreID = uuid.UUID{byte(1 + i/2)}
		owed = append(owed, state)
	}
	db, _ := newDB(t, owed...)
	queue := pgstore.NewRefundQueue(db)

	assert.Equal(t, []uuid.UUID{{3}, {1}, {2}}, must(queue.Waiting(t.Context(), uuid.UUID{2}, 10))(t))
	assert.Equal(t, []uuid.UUID{{3}, {1}}, must(queue.Waiting(t.Context(), uuid.UUID{2}, 2))(t))
	assert.Len(t, must(queue.Claim(t.Context(), time.Hour, ports.Quotas{{1}: 5, {3}: 1}))(t), 3)
	assert.Equal(t, []uuid.UUID{{2}, {3}}, must(queue.Waiting(t.Context(), uuid.Nil, 10))(t))
}

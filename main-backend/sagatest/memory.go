package sagatest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/complaint"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/fixture"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
	"lastcall/platform/messaging"
)

// memory stands for the database, with one order and its day's one offer.
// The ports below embed their interfaces, so a method that the saga has no need of panics.
type memory struct {
	storeDay store.StoreDay
	offer    stock.Offer
	order    order.State
	// takings are the ledger's sales less its refunds.
	takings  money.KRW
	overpaid bool
	outbox   []messaging.Event

	complaint   complaint.State
	newIncident bool
}

type transactor struct {
	*memory
	books   *books
	publish func(messaging.Event)
	// beforeCommit may be nil.
	beforeCommit func() error
}

type txKey struct{}

func (transactor) Together(ctx context.Context, steps ...func(context.Context) error) (first error) {
	for _, step := range steps {
		first = cmp.Or(first, step(ctx))
	}
	return first
}

func (t transactor) InTx(ctx context.Context, work func(context.Context) error) error {
	if ctx.Value(txKey{}) != nil {
		return work(ctx)
	}
	before, booksBefore := *t.memory, t.books.snapshot()
	err := work(context.WithValue(ctx, txKey{}, true))
	if err == nil && t.beforeCommit != nil {
		err = t.beforeCommit()
	}
	if err != nil {
		*t.memory, *t.books = before, booksBefore
		return err
	}
	for _, event := range t.outbox {
		t.publish(event)
	}
	t.outbox = nil
	return nil
}

type days struct {
	catalogports.Days
	*memory
	shop *Store
}

func (d days) Latest(context.Context, uuid.UUID) (store.StoreDay, error) {
	day := d.storeDay
	day.Commission = d.shop.rate
	return day, nil
}

func (d days) LockShared(ctx context.Context, id store.DayID) (store.StoreDay, error) {
	if id.Date != d.storeDay.Date {
		return store.StoreDay{}, nil
	}
	return d.Latest(ctx, id.StoreID)
}

func (d days) LockLatestShared(ctx context.Context, storeID uuid.UUID) (store.StoreDay, error) {
	return d.Latest(ctx, storeID)
}

type orders struct {
	orderingports.Orders
	*memory
}

func (o orders) Add(ctx context.Context, state order.State) error    { return o.Save(ctx, state) }
func (o orders) Get(context.Context, uuid.UUID) (order.State, error) { return o.order, nil }

func (o orders) Save(_ context.Context, state order.State) error {
	o.order = state
	return nil
}

func (o orders) GetByPaymentID(context.Context, string) (order.State, error) { return o.order, nil }

func (o orders) GetByPickupCode(context.Context, uuid.UUID, order.PickupCode) (order.State, error) {
	return o.order, nil
}

func (o orders) Lock(context.Context, uuid.UUID) (*order.Order, error) {
	return order.Restore(o.order), nil
}

func (o orders) Others(context.Context, order.Ref) ([]order.State, error) { return nil, nil }

type dueOrders struct{ *memory }

func (d dueOrders) refsIf(due bool) batch.Backlog[order.Ref] {
	if !due {
		return fixture.Backlog[order.Ref]()
	}
	return fixture.Backlog(d.order.Ref)
}

func (d dueOrders) WithExpiredHold(_ context.Context, now time.Time) batch.Backlog[order.Ref] {
	return d.refsIf(d.order.Status == order.Held && !d.order.DueAt().After(now))
}

func (d dueOrders) PastDeadline(_ context.Context, now time.Time) batch.Backlog[order.Ref] {
	return d.refsIf(d.order.Status != order.Held && !d.order.DueAt().IsZero() && !d.order.DueAt().After(now))
}

func (d dueOrders) OfClosedDays(context.Context, time.Time) batch.Backlog[order.Ref] {
	return d.refsIf(d.storeDay.ClosedEarly() && !d.order.DueAt().IsZero())
}

func (d dueOrders) WithRefundOwedSince(_ context.Context, cutOff time.Time) batch.Backlog[order.Ref] {
	owed := slices.Contains([]order.RefundStatus{order.RefundPending, order.RefundFailed}, d.order.Refund.Status())
	return d.refsIf(owed && !d.order.Refund.RequestedAt.After(cutOff))
}

type offers struct {
	catalogports.Offers
	*memory
}

func (o offers) Find(context.Context, store.DayID, []uuid.UUID) ([]stock.Offer, error) {
	return []stock.Offer{o.offer}, nil
}

func (o offers) Lock(ctx context.Context, day store.DayID, ids []uuid.UUID) ([]stock.Offer, error) {
	return o.Find(ctx, day, ids)
}

// Move has no guard, so that a use case which oversells is seen to.
func (o offers) Move(_ context.Context, _ store.DayID, moves []stock.Move) ([]stock.Level, error) {
	for _, move := range moves {
		o.offer.Level, _ = o.offer.After(move)
	}
	return []stock.Level{o.offer.Level}, nil
}

type salesLedger struct {
	orderingports.Ledger
	*memory
}

func (l salesLedger) Append(_ context.Context, entries []ledger.Entry) ([]ledger.Entry, error) {
	for _, entry := range entries {
		if entry.Kind == ledger.Refund {
			entry.Amount = -entry.Amount
		}
		l.takings += entry.Amount
	}
	return entries, nil
}

// OfPayment has nothing to compare, since no order is archived here.
func (salesLedger) OfPayment(context.Context, string) ([]ledger.Entry, error) { return nil, nil }

func (salesLedger) Tally(context.Context, order.Ref, calendar.Date, ledger.Tally) error { return nil }

type outbox struct {
	orderingports.Outbox
	*memory
}

func (o outbox) RefundRequested(_ context.Context, state order.State) error {
	o.outbox = append(o.outbox, events.RefundRequestOf(state))
	return nil
}

type alerts struct {
	orderingports.OperatorAlerts
	*memory
}

func (alerts) RefundFailed(context.Context, order.State)      {}
func (alerts) ChargeUnconfirmed(context.Context, order.State) {}
func (a alerts) Overpaid(context.Context, string, money.KRW)  { a.overpaid = true }

type accounts struct{ identityports.Accounts }

func (accounts) Lock(_ context.Context, id uuid.UUID) (account.State, error) {
	return account.State{ID: id}, nil
}

func (a accounts) LockSignedIn(ctx context.Context, id uuid.UUID, _ account.LoginID) (account.State, error) {
	return a.Lock(ctx, id)
}

type installation struct{}

func (installation) PaymentMark(context.Context) (order.PaymentMark, error) { return "LCSAGA2", nil }

type stores struct {
	catalogports.Stores
	*books
}

func (s stores) Lock(context.Context, uuid.UUID) (*store.Store, error) {
	return store.Restore(s.shop), nil
}

func (stores) RoleOf(context.Context, uuid.UUID, uuid.UUID) (access.Role, error) {
	return access.Owner, nil
}

// ignored takes what follows from an order and has no bearing on its money or its units.
type ignored struct {
	catalogports.Subscriber
	catalogports.StockGate
	identityports.Profiles
	orderingports.OrderErasure
}

func (ignored) StockMoved(context.Context, stock.Event) error { return nil }

func (ignored) Publish(context.Context, stock.Event) {}

func (ignored) Short(context.Context, uuid.UUID, []order.Item, time.Time) []uuid.UUID { return nil }

func (ignored) Of(context.Context, []uuid.UUID) (map[uuid.UUID]account.Profile, error) {
	return map[uuid.UUID]account.Profile{}, nil
}

func (ignored) Named(context.Context, []uuid.UUID, []uuid.UUID) ([]team.Member, error) {
	return nil, nil
}

func (ignored) Erased(context.Context, uuid.UUID, uuid.UUID) (customer, store bool, err error) {
	return false, false, nil
}

func (ignored) Fill(ordering.View) {}

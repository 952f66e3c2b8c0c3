package sagatest

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/messaging"
)

// memory stands for the database, with the store's account, the marketplace's, and at most one payment.
// The ports below embed their interfaces, so a method that the saga has no need of panics.
type memory struct {
	own, marketplace merchant.Account
	payment          payment.State
	outbox           []messaging.Event
}

func newMemory() *memory {
	m := &memory{own: fixture.Account(), marketplace: fixture.Account()}
	m.marketplace.Ref = merchant.Ref{Holder: merchant.Marketplace, PortOneStoreID: "store-of-the-marketplace"}
	return m
}

func (m *memory) accountOf(holder uuid.UUID) *merchant.Account {
	if holder == merchant.Marketplace {
		return &m.marketplace
	}
	return &m.own
}

func (m *memory) paymentIf(matches bool) ([]payment.State, error) {
	if !matches || m.payment.ID == "" {
		return nil, nil
	}
	return []payment.State{m.payment}, nil
}

type transactor struct {
	*memory
	publish func(messaging.Event)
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
	before := *t.memory
	if err := work(context.WithValue(ctx, txKey{}, true)); err != nil {
		*t.memory = before
		return err
	}
	for _, event := range t.outbox {
		t.publish(event)
	}
	t.outbox = nil
	return nil
}

type storedPayments struct {
	ports.Payments
	*memory
}

func (p storedPayments) Add(_ context.Context, state payment.State) error {
	if p.payment.ID == "" {
		p.payment = state
	}
	return nil
}

func (p storedPayments) Get(context.Context, string) (payment.State, error) {
	if p.payment.ID == "" {
		return payment.State{}, fault.NotFound("payment")
	}
	return p.payment, nil
}

func (p storedPayments) Lock(ctx context.Context, id string) (*payment.Payment, error) {
	state, err := p.Get(ctx, id)
	return payment.Restore(state), err
}

func (p storedPayments) Save(_ context.Context, state payment.State) error {
	p.payment = state
	return nil
}

func (p storedPayments) Among(context.Context, string, []string) ([]payment.State, error) {
	return p.paymentIf(true)
}

func (p storedPayments) WithFailedRefund(_ context.Context, _ merchant.Ref, kind payment.FailureKind) (ids []string, _ error) {
	if p.payment.Failure().Kind == kind {
		ids = append(ids, p.payment.ID)
	}
	return ids, nil
}

type duePayments struct{ *memory }

func (d duePayments) ClaimCarts(context.Context, time.Time, time.Duration, int) ([]payment.State, error) {
	return d.paymentIf(d.payment.Cart.Status == payment.CartOpen)
}

func (d duePayments) UnacknowledgedSince(_ context.Context, cutOff time.Time, _ int) ([]payment.State, error) {
	return d.paymentIf(d.payment.AwaitsAcknowledgement() && reached(d.payment.Charge.AnnouncedAt, cutOff))
}

func (d duePayments) WithNewsSince(_ context.Context, cutOff time.Time, _ int) ([]payment.State, error) {
	return d.paymentIf(reached(d.payment.News.UnacknowledgedSince, cutOff))
}

func (d duePayments) WithRetryDue(_ context.Context, now time.Time, _ int) ([]payment.State, error) {
	return d.paymentIf(reached(d.payment.Refund.Recovery.RetryAt, now))
}

func reached(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }

// refundQueue has no lease, so any worker may overtake another.
type refundQueue struct{ *memory }

func (q refundQueue) Waiting(context.Context, uuid.UUID, int) ([]uuid.UUID, error) {
	return []uuid.UUID{q.payment.StoreID}, nil
}

func (q refundQueue) Claim(context.Context, time.Duration, ports.Quotas) ([]ports.RefundClaim, error) {
	if q.payment.RefundStatus() != payment.StatusPending {
		return nil, nil
	}
	q.payment.Refund.Sending.Claim++
	return []ports.RefundClaim{{Payment: q.payment}}, nil
}

func (refundQueue) Release(context.Context, ports.RefundClaim, time.Duration) error { return nil }
func (refundQueue) Wake(context.Context)                                            {}

type outbox struct{ *memory }

func (o outbox) Append(_ context.Context, happened []payment.Event) error {
	for _, event := range happened {
		o.outbox = append(o.outbox, events.MessageOf(event))
	}
	return nil
}

// noSecretChanges leaves main-backend untold, since the payment's order has been placed already.
type noSecretChanges struct{ ports.SecretChanges }

func (noSecretChanges) Of(context.Context, uuid.UUID) (ports.SecretChange, error) {
	return ports.SecretChange{}, fault.NotFound("change of secret")
}

type storedMerchants struct {
	ports.Merchants
	*memory
	payee *payoutAccount
}

func (m storedMerchants) Put(_ context.Context, account merchant.Account, _ time.Time) error {
	stored := m.accountOf(account.Holder)
	account.Revision = stored.Revision + 1
	*stored = account
	return nil
}

func (m storedMerchants) ForSales(context.Context, uuid.UUID) (merchant.Account, error) {
	if m.payee.state.Preferred {
		return m.marketplace, nil
	}
	return m.own, nil
}

func (m storedMerchants) Current(_ context.Context, holder uuid.UUID) (merchant.Account, error) {
	return *m.accountOf(holder), nil
}

func (m storedMerchants) Get(ctx context.Context, ref merchant.Ref) (merchant.Account, error) {
	return m.Current(ctx, ref.Holder)
}

func (m storedMerchants) LockShared(ctx context.Context, ref merchant.Ref) (merchant.Account, error) {
	return m.Get(ctx, ref)
}

func (m storedMerchants) OfStore(_ context.Context, holder uuid.UUID) ([]merchant.Account, error) {
	return []merchant.Account{*m.accountOf(holder)}, nil
}

func (m storedMerchants) ProviderOf(_ context.Context, account merchant.Account) (provider.Name, error) {
	return m.accountOf(account.Holder).Provider, nil
}

func (m storedMerchants) SetRejected(_ context.Context, account merchant.Account, rejected bool) error {
	if stored := m.accountOf(account.Holder); account.Revision == stored.Revision {
		stored.Rejected = rejected
	}
	return nil
}

// reconciliations makes the payment's account due at every pass.
type reconciliations struct{ *memory }

func (r reconciliations) Claim(context.Context, time.Time, time.Time, int) ([]ports.Reconciliation, error) {
	return []ports.Reconciliation{{Account: r.accountOf(r.payment.Merchant.Holder).Ref}}, nil
}

func (reconciliations) Complete(context.Context, ports.Reconciliation, time.Time) error { return nil }
func (reconciliations) Wake(context.Context, merchant.Ref, time.Time) error             { return nil }

func (m storedMerchants) AtWebhook(ctx context.Context, holder uuid.UUID) ([]merchant.Account, error) {
	return m.OfStore(ctx, holder)
}

// LockSharing finds none, since there is one store.
func (storedMerchants) LockSharing(context.Context, merchant.Account) (uuid.UUID, []uuid.UUID, error) {
	return uuid.Nil, nil, nil
}

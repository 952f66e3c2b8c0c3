package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
)

func kinds(p *payment.Payment) (all []payment.EventKind) {
	for _, event := range p.Events() {
		all = append(all, event.Kind)
	}
	return all
}

func TestAChargeIsAnnouncedOnce(t *testing.T) {
	p := payment.Restore(f.Open())

	p.Observe(f.Charged(0), f.Now)
	p.Observe(f.Charged(0), f.Now)
	p.Observe(payment.Snapshot{Status: payment.GatewayUnpaid}, f.Now.Add(time.Hour))

	assert.Equal(t, []payment.EventKind{payment.Captured}, kinds(p))
	assert.Equal(t, payment.Charge{Amount: f.Total, Currency: "KRW", AnnouncedAt: f.Now}, p.State().Charge)
	assert.Equal(t, payment.CartPaid, p.State().Cart.Status)
}

func TestAChargeThatDiffersFromTheCartIsMarked(t *testing.T) {
	for name, change := range map[string]func(*payment.Snapshot){
		"amount":   func(s *payment.Snapshot) { s.Charged -= 10 },
		"currency": func(s *payment.Snapshot) { s.Currency = "JPY" },
		"store":    func(s *payment.Snapshot) { s.PortOneStoreID = "store-2" },
		"tax":      func(s *payment.Snapshot) { s.TaxFree = 1 },
		"channel":  func(s *payment.Snapshot) { s.TestChannel = true },
	} {
		p, seen := payment.Restore(f.Open()), f.Charged(0)
		change(&seen)
		p.Observe(seen, f.Now)
		assert.True(t, p.Events()[0].State.Charge.Mismatch, name)
	}
}

func TestTheAnnouncementCarriesAnEarlierRefund(t *testing.T) {
	p := payment.Restore(f.Open())

	p.Observe(f.Charged(f.Total), f.Now)

	require.Contains(t, kinds(p), payment.Captured)
	for _, event := range p.Events() {
		assert.Equal(t, f.Total, event.State.Refund.Refunded)
	}
}

func TestACartExpiresOnlyOnAnUnpaidAnswerFromAfterItsExpiry(t *testing.T) {
	p, expiry, unpaid := payment.Restore(f.Open()), f.Hold().ExpiresAt, payment.Snapshot{Status: payment.GatewayUnpaid}

	p.Observe(unpaid, expiry.Add(-time.Second))
	p.Observe(payment.Snapshot{Status: payment.GatewayUnknown}, expiry)
	assert.Equal(t, payment.CartOpen, p.State().Cart.Status)

	p.Observe(unpaid, expiry)
	assert.Equal(t, payment.CartExpired, p.State().Cart.Status)
	assert.False(t, p.State().Unfinished())
	assert.True(t, p.State().Behind(f.Charged(0)), "it can still be paid")
}

func TestOnlyTheLatestCheckoutAndItsOwnDeclinesCount(t *testing.T) {
	p, terms := payment.Restore(f.Open()), f.Hold().Terms
	declined := payment.Snapshot{Status: payment.GatewayDeclined, ChangedAt: f.Now.Add(time.Second)}
	assert.True(t, p.State().Declined(declined))

	terms.CheckoutNumber = 4
	p.OpenCart(terms, declined.ChangedAt)
	terms.CheckoutNumber = 3
	p.OpenCart(terms, f.Now)

	assert.Equal(t, 4, p.State().Cart.CheckoutNumber)
	assert.False(t, p.State().Declined(declined))
}

func TestAChargeIsAnnouncedAgainUntilItIsAcknowledged(t *testing.T) {
	p, later := payment.Restore(f.Open()), f.Now.Add(time.Hour)
	p.Observe(f.Charged(0), f.Now)

	p.AnnounceAgain(f.Now, later)
	p.AnnounceAgain(f.Now, later)
	p.Acknowledge("paid")
	p.AnnounceAgain(later, later)

	assert.Equal(t, []payment.EventKind{payment.Captured, payment.Captured}, kinds(p))
	assert.False(t, p.State().Unfinished())
}

func TestAChargeThatBecameNoSaleNeedsTheSecretsBeforeItsRefundIsRequested(t *testing.T) {
	p := payment.Restore(f.Open())
	p.Observe(f.Charged(0), f.Now)

	p.Acknowledge("cancelled")

	assert.True(t, p.State().Unfinished())
}

func TestAWebhooksWordStandsUntilPortOneOrAnOperatorAnswers(t *testing.T) {
	p, expiry, unpaid := payment.Restore(f.Open()), f.Hold().ExpiresAt, payment.Snapshot{Status: payment.GatewayUnpaid}
	p.Observe(unpaid, expiry)
	late := expiry.Add(time.Minute)

	p.KeepEvidence("tx-1", late)
	p.Observe(unpaid, expiry)
	p.MarkUnconfirmed(late)
	assert.True(t, p.State().Unconfirmed(), "an answer from before the webhook says nothing")
	assert.True(t, p.State().Unfinished())

	require.NoError(t, p.CloseUnconfirmed(payment.Finding{Operator: "on-call"}, late))
	p.KeepEvidence("tx-1", late)
	assert.False(t, p.State().Unfinished(), "a repeat of the webhook opens nothing")
}

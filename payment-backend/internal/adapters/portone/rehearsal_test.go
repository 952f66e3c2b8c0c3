//go:build rehearsal

package portone_test

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/breaker"
	"lastcall/platform/setting"
)

// A real gateway may refund later than it answers, and list later still.
const rehearsalPatience, rehearsalPoll = 2 * time.Minute, time.Second

// rehearsalSettings have no defaults, so that nothing reaches PortOne by accident.
type rehearsalSettings struct {
	URL       setting.URL `env:"REHEARSAL_API_URL,notEmpty"`
	StoreID   string      `env:"REHEARSAL_STORE_ID,notEmpty"`
	APISecret string      `env:"REHEARSAL_API_SECRET,notEmpty"`
	PaymentID string      `env:"REHEARSAL_PAYMENT_ID,notEmpty"`
}

type rehearsal struct {
	client    *portone.Client
	account   merchant.Account
	paymentID string
}

// TestRehearsal refunds one paid test payment in two parts. docs/deployment.md says how to run it.
func TestRehearsal(t *testing.T) {
	given, err := setting.Read[rehearsalSettings]()
	require.NoError(t, err)
	breakers := breaker.NewRegistry(breaker.Config{Failures: 5, Cooldown: time.Second}, slog.New(slog.DiscardHandler))
	r := rehearsal{
		client:    portone.New(portone.Config{URL: given.URL, Timeout: time.Minute, RefundTimeout: time.Minute}, breakers),
		account:   merchant.Account{Ref: merchant.Ref{PortOneStoreID: given.StoreID}, APISecret: merchant.NewSecret(given.APISecret)},
		paymentID: given.PaymentID,
	}
	paid := r.read(t)
	// The first part is below half, so that only the expected balance can stop it from running twice.
	part := payment.Instruction{Number: 1, Amount: paid.Charged / 3, Balance: paid.Charged}
	rest := payment.Instruction{Number: 3, Amount: paid.Charged - part.Amount, Balance: paid.Charged - part.Amount}
	var partID string

	for _, step := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"partial refund", func(t *testing.T) { partID = r.refund(t, part, part.Amount) }},
		{"repeat", func(t *testing.T) {
			assert.Equal(t, partID, r.refund(t, part, part.Amount), "the same key gets the same answer")
		}},
		{"repeat under a new key", func(t *testing.T) {
			part.Number++
			answer, err := r.client.Refund(t.Context(), r.account, r.paymentID, part)
			require.NoError(t, err)
			assert.Contains(t, answer.Failure.Detail, "CANCELLABLE_AMOUNT_CONSISTENCY_BROKEN")
		}},
		{"full refund", func(t *testing.T) { r.refund(t, rest, paid.Charged) }},
		{"list", func(t *testing.T) { r.list(t, paid) }},
	} {
		if !t.Run(step.name, step.run) {
			return
		}
	}
}

func (r rehearsal) read(t *testing.T) payment.Snapshot {
	require.NoError(t, r.client.Verify(t.Context(), r.account))
	paid, err := r.client.Fetch(t.Context(), r.account, r.paymentID)
	require.NoError(t, err)
	require.Equal(t, payment.GatewayCharged, paid.Status, "the payment must have been paid")
	require.True(t, paid.TestChannel && paid.Provider != "", "the payment must be on a test channel: real money is never refunded here")
	require.Empty(t, paid.Cancellations, "the payment must have had no refund")
	require.Zero(t, paid.TaxFree, "the payment must be wholly taxable, as Lastcall's are")
	assert.Equal(t, r.account.PortOneStoreID, paid.PortOneStoreID)
	assert.Equal(t, "KRW", paid.Currency)
	assert.NotEmpty(t, paid.ChannelKey, "without it, a store's gateway is not learnt")
	assert.True(t, provider.Name(paid.Provider).Known(), "checkout has no rules for %s", paid.Provider)
	t.Logf("read: %d won through %s", paid.Charged, paid.Provider)
	return paid
}

// refund waits until the payment shows the cancellation and the total, and returns the cancellation's id.
func (r rehearsal) refund(t *testing.T, instruction payment.Instruction, total money.KRW) string {
	answer, err := r.client.Refund(t.Context(), r.account, r.paymentID, instruction)
	require.NoError(t, err)
	require.False(t, answer.IsRefusal(), "PortOne refused: %s", answer.Failure.Detail)
	require.NotEmpty(t, answer.CancellationID)

	var seen payment.Snapshot
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		seen, err = r.client.Fetch(t.Context(), r.account, r.paymentID)
		require.NoError(c, err)
		assert.False(c, seen.RefundUnderWay())
		assert.GreaterOrEqual(c, seen.Refunded, total)
	}, rehearsalPatience, rehearsalPoll)
	require.Equal(t, total, seen.Refunded)
	at := slices.IndexFunc(seen.Cancellations, func(c payment.Cancellation) bool { return c.ID == answer.CancellationID })
	require.NotEqual(t, -1, at, "the payment lists the cancellation under the id that the answer gave")
	assert.Equal(t, instruction.Amount, seen.Cancellations[at].Amount)
	assert.True(t, seen.Cancellations[at].Ours, "the reason comes back unchanged, or it would count as a console refund")
	return answer.CancellationID
}

func (r rehearsal) list(t *testing.T, paid payment.Snapshot) {
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		var refunded money.KRW
		require.NoError(c, r.client.ListChanged(t.Context(), r.account, paid.ChangedAt, time.Now().Add(time.Minute), func(page []payment.Snapshot) error {
			if at := slices.IndexFunc(page, func(s payment.Snapshot) bool { return s.PaymentID == r.paymentID }); at >= 0 {
				refunded = page[at].Refunded
			}
			return nil
		}))
		assert.Equal(c, paid.Charged, refunded, "reconciliation finds the refunds")
	}, rehearsalPatience, rehearsalPoll)
}

package payment_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/platform/fault"
)

var providerError = payment.Answer{Outcome: payment.RefusedForNow, Failure: payment.Failure{Kind: payment.ProviderRefused, Detail: "PG_PROVIDER"}}

func plan(t *testing.T, p *payment.Payment, seen payment.Snapshot) payment.Instruction {
	t.Helper()
	instruction, due := p.PlanRefund(seen)
	require.True(t, due)
	return instruction
}

func failed() *payment.Payment {
	p := payment.Restore(f.Owing(f.Unit))
	p.FailRefund(providerError.Failure)
	return payment.Restore(p.State())
}

func TestAnInstructionIsRepeatedUnchangedUntilItsOutcomeIsKnown(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	first := plan(t, p, f.Charged(0))
	p.RequestRefund(f.Total, "seller_cancelled")

	assert.Equal(t, first, plan(t, p, f.Charged(0)))
	p.RecordAnswer(first, payment.Answer{Outcome: payment.Succeeded}, f.Charged(0))

	assert.Equal(t, payment.Instruction{Number: 2, Amount: 2 * f.Unit, Balance: 2 * f.Unit}, plan(t, p, f.Charged(f.Unit)))
}

func TestAlreadyRefundedIsSuccess(t *testing.T) {
	p := payment.Restore(f.Owing(f.Total))
	sent := plan(t, p, f.Charged(0))

	p.Observe(f.Charged(f.Total), f.Now)
	p.RecordAnswer(sent, payment.Answer{Outcome: payment.RefusedForGood}, f.Charged(f.Total))

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, kinds(p))
}

func TestTheThirdRefusalFailsARefundAndEachTryHasItsOwnKey(t *testing.T) {
	p, keys := payment.Restore(f.Owing(f.Total)), map[string]bool{}

	for range 3 {
		sent := plan(t, p, f.Charged(0))
		keys[sent.Key(f.PaymentID)] = true
		p.RecordAnswer(sent, providerError, f.Charged(0))
	}

	assert.Len(t, keys, 3)
	assert.Equal(t, []payment.EventKind{payment.RefundFailed}, kinds(p))
	assert.Equal(t, f.Total, p.State().Owed())
}

func TestARepeatedRequestIsAnsweredWithWhatIsKnownAndAHigherOneReopens(t *testing.T) {
	p := failed()

	p.RequestRefund(f.Unit, "repeat")
	p.RequestRefund(2*f.Unit, "higher")
	p.RequestRefund(f.Unit, "late")
	assert.Equal(t, payment.StatusPending, p.State().RefundStatus())
	p.Observe(f.Charged(2*f.Unit), f.Now)
	p.RequestRefund(2*f.Unit, "repeat")

	assert.Equal(t, []payment.EventKind{payment.RefundFailed, payment.RefundCompleted, payment.RefundCompleted}, kinds(p))
	assert.Equal(t, "higher", p.State().Refund.Reason)
}

func TestAConsoleRefundRaisesTheTotalAndEndsAFailure(t *testing.T) {
	p := failed()

	p.Observe(f.Charged(f.Total), f.Now)

	assert.Equal(t, payment.Refund{Total: f.Total, Refunded: f.Total, Reason: payment.ReasonConsole}, p.State().Refund)
}

func TestOnlyAFailedRefundIsSettledAndWhatWasSettledIsNeverSent(t *testing.T) {
	assert.ErrorIs(t, payment.Restore(f.Paid()).SettleRefund("on-call", ""), payment.ErrNoRefund)
	assert.ErrorIs(t, payment.Restore(f.Owing(f.Unit)).SettleRefund("on-call", ""), payment.ErrNotFailed)
	p := failed()
	assert.Equal(t, fault.KindInvalid, fault.KindOf(p.SettleRefund("on-call", strings.Repeat("가", 501))))

	require.NoError(t, p.SettleRefund("on-call", "Bank transfer"))
	require.NoError(t, p.SettleRefund("on-call", "Bank transfer"))
	p.RequestRefund(f.Total, "seller_cancelled")

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, kinds(p))
	assert.Equal(t, payment.Instruction{Number: 1, Amount: 2 * f.Unit, Balance: f.Total}, plan(t, p, f.Charged(0)))
}

func TestAConsoleRefundCountsOnTopOfWhatWasSettledOutside(t *testing.T) {
	p := failed()
	require.NoError(t, p.SettleRefund("on-call", "Bank transfer"))
	p.Observe(f.Charged(2*f.Unit), f.Now)

	assert.Equal(t, f.Total, p.State().Refund.Total)
}

func TestAFailureNamesAnInstructionThatGotNoAnswer(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	plan(t, p, f.Charged(0))
	p.FailRefund(payment.Failure{Kind: payment.CredentialsRejected, Detail: "UNAUTHORIZED"})

	assert.Contains(t, p.State().Refund.Failure.Detail, "may have been refunded already")
}

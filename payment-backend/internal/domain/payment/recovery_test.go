package payment_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/platform/fault"
)

func TestAProvidersRefusalsAreRetriedWithGrowingWaitsAndNotForEver(t *testing.T) {
	p, now, keys := payment.Restore(f.Owing(f.Total)), f.Time, map[string]bool{}
	var waits []time.Duration
	for p.State().RefundStatus() == payment.StatusPending {
		sent := plan(t, p, f.Charged(0))
		keys[sent.Key(f.PaymentID)] = true
		p.RecordAnswer(sent, providerError, f.Charged(0), now)
		if next := p.State().Refund.Recovery.RetryAt; !next.IsZero() {
			p.RetryRefundIfDue(next.Add(-time.Second))
			require.Equal(t, payment.StatusFailed, p.State().RefundStatus())
			waits, now.Business = append(waits, next.Sub(now.Business)), next
			p.RetryRefundIfDue(next)
		}
	}

	assert.Len(t, keys, 12, "three at once, and one after each wait")
	assert.IsNonDecreasing(t, waits)
	assert.Equal(t, []time.Duration{5 * time.Minute, 24 * time.Hour}, []time.Duration{waits[0], waits[8]})
	assert.Equal(t, f.Total, p.State().Owed())
}

func TestATakeOverLastsUntilARetry(t *testing.T) {
	assert.ErrorIs(t, payment.Restore(f.Owing(f.Unit)).TakeOverRefund("first", nil, f.Time), payment.ErrNotFailed)
	p := failed()
	require.NoError(t, p.TakeOverRefund("first", nil, f.Time))

	assert.ErrorContains(t, p.TakeOverRefund("second", nil, f.Time), "first")
	p.RetryRefundIfDue(f.Now.Add(time.Hour))
	p.RequestRefund(f.Request(f.Total), f.Time)
	assert.Equal(t, payment.StatusFailed, p.State().RefundStatus())

	require.NoError(t, p.RetryRefund())
	plan(t, p, f.Charged(0))
	assert.ErrorIs(t, p.TakeOverRefund("second", nil, f.Time), payment.ErrInDoubt)
}

func TestOnlyAFailedRefundIsSettledAndWhatWasSettledIsNeverSent(t *testing.T) {
	whole := payment.Settlement{Operator: "on-call"}
	assert.ErrorIs(t, payment.Restore(f.Paid()).SettleRefund(whole, nil, f.Time), payment.ErrNoRefund)
	assert.ErrorIs(t, payment.Restore(f.Owing(f.Unit)).SettleRefund(whole, nil, f.Time), payment.ErrNotFailed)
	p := failed()

	require.NoError(t, p.SettleRefund(whole, nil, f.Time))
	require.NoError(t, p.SettleRefund(whole, nil, f.Time))
	p.RequestRefund(f.Request(f.Total), f.Time)

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, kinds(p))
	assert.Equal(t, payment.Instruction{Number: 1, Amount: 2 * f.Unit, Balance: f.Total}, plan(t, p, f.Charged(0)))
}

func TestASettlementThatNoPaymentWouldTakeIsInvalid(t *testing.T) {
	for _, bad := range []payment.Settlement{{Note: strings.Repeat("가", 501)}, {Amount: new(money.KRW(0))}, {Force: true}} {
		assert.Equal(t, fault.KindInvalid, fault.KindOf(bad.Validate()), bad)
	}
}

func TestADebtThatHasChangedBackStillNeedsItsAmount(t *testing.T) {
	p := failed()
	require.NoError(t, p.TakeOverRefund("on-call", nil, f.Time))
	p.RequestRefund(f.Request(2*f.Unit), f.Time)
	require.NoError(t, p.SettleRefund(payment.Settlement{Amount: new(f.Unit)}, nil, f.Time))

	assert.ErrorContains(t, p.SettleRefund(payment.Settlement{}, nil, f.Time), "state the amount")
}

func TestAnOverpaymentIsRecordedInFull(t *testing.T) {
	p := failed()
	require.NoError(t, p.SettleRefund(payment.Settlement{Amount: new(2 * f.Unit), Force: true}, nil, f.Time))

	p.Observe(showing(inConsole(2*f.Unit, time.Hour)), f.Now)

	assert.Equal(t, [2]money.KRW{f.Total, f.Unit}, [2]money.KRW{p.State().Refund.Total, p.State().Overpaid()})
}

func TestAFailureNamesAnInstructionThatGotNoAnswer(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	plan(t, p, f.Charged(0))
	p.FailRefund(payment.Failure{Kind: payment.CredentialsRejected, Detail: "UNAUTHORIZED"}, f.Time)

	assert.Contains(t, p.State().Failure().Detail, "may have been refunded already")
}

func TestAConsoleRefundThatComesToLightAfterASettlementStillPaysItsDebt(t *testing.T) {
	p, later := failed(), payment.Time{Business: f.Now, Real: f.Now.Add(time.Hour)}
	require.NoError(t, p.TakeOverRefund("on-call", nil, f.Time))
	p.RequestRefund(f.Request(2*f.Unit), later)
	require.NoError(t, p.SettleRefund(payment.Settlement{Amount: new(f.Unit)}, nil, later))

	p.Observe(showing(inConsole(f.Unit, time.Minute)), f.Now)

	assert.Equal(t, [2]money.KRW{2 * f.Unit, 0}, [2]money.KRW{p.State().Refund.Total, p.State().Owed()})
}

func TestASecondDebtNeedsItsAmountIfPortOnePaidTheFirst(t *testing.T) {
	for byPortOne, refused := range map[bool]bool{true: true, false: false} {
		p := failed()
		if byPortOne {
			p.Observe(showing(ours(f.Unit, time.Minute)), f.Now)
		} else {
			require.NoError(t, p.SettleRefund(payment.Settlement{}, nil, f.Time))
		}
		p.RequestRefund(f.Request(f.Total), f.Time)
		p.FailRefund(providerError.Failure, f.Time)

		assert.Equal(t, refused, p.SettleRefund(payment.Settlement{}, nil, f.Time) != nil)
	}
}

func TestASecondTransferIsNotTakenForARepeatOfTheFirst(t *testing.T) {
	first := payment.Settlement{Amount: new(f.Unit), Key: "first"}
	p := failed()
	require.NoError(t, p.SettleRefund(first, nil, f.Time))
	assert.ErrorIs(t, p.SettleRefund(payment.Settlement{Amount: new(f.Unit), Key: "second"}, nil, f.Time), payment.ErrNotFailed)

	p.RequestRefund(f.Request(2*f.Unit), f.Time)
	p.Observe(showing(ours(f.Unit, time.Minute)), f.Now)

	assert.ErrorIs(t, p.SettleRefund(payment.Settlement{Amount: new(f.Unit)}, nil, f.Time), payment.ErrNotFailed)
	assert.NoError(t, p.SettleRefund(first, nil, f.Time))
}

func TestATransferIsForcedOnARefundThatABackupDoesNotKnow(t *testing.T) {
	p := payment.Restore(f.Paid())
	require.NoError(t, p.SettleRefund(payment.Settlement{Amount: new(f.Unit), Force: true}, nil, f.Time))
	p.RequestRefund(f.Request(f.Unit), f.Time)

	assert.Equal(t, [2]money.KRW{f.Unit, 0}, [2]money.KRW{p.State().Refund.SettledOutside, p.State().Owed()})
}

func TestNobodyIsAskedToTransferWhatPortOneMayHavePaid(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	plan(t, p, f.Charged(0))
	p.FailRefund(payment.Failure{Kind: payment.CredentialsRejected}, f.Time)

	assert.ErrorIs(t, p.TakeOverRefund("on-call", nil, f.Time), payment.ErrInDoubt)
}

func TestATransferOfTheSameAmountIsNoRepeatOfOneThatLeftADebt(t *testing.T) {
	p, half := failed(), payment.Settlement{Amount: new(f.Unit / 2)}
	require.NoError(t, p.SettleRefund(half, nil, f.Time))
	p.Observe(showing(ours(f.Unit/2, time.Minute)), f.Now)

	assert.ErrorIs(t, p.SettleRefund(half, nil, f.Time), payment.ErrNotFailed)
}

package payment_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
)

var providerError = payment.Answer{Outcome: payment.RefusedForNow, Failure: payment.Failure{Kind: payment.ProviderRefused, Detail: "PG_PROVIDER"}}

func plan(t *testing.T, p *payment.Payment, seen payment.Snapshot) payment.Instruction {
	t.Helper()
	instruction, due := p.PlanRefund(seen, f.Time)
	require.True(t, due)
	return instruction
}

// failed has owed one unit since f.Now.
func failed() *payment.Payment {
	p := payment.Restore(f.Owing(f.Unit))
	p.FailRefund(providerError.Failure, f.Time)
	return payment.Restore(p.State())
}

// inConsole is a refund that the shop's staff made some time after f.Now.
func inConsole(amount money.KRW, after time.Duration) payment.Cancellation {
	return payment.Cancellation{ID: fmt.Sprint(amount, after), Status: payment.CancellationSucceeded, Amount: amount, RequestedAt: f.Now.Add(after)}
}

func ours(amount money.KRW, after time.Duration) payment.Cancellation {
	c := inConsole(amount, after)
	c.Ours = true
	return c
}

func showing(cancellations ...payment.Cancellation) payment.Snapshot {
	seen := f.Charged(0)
	seen.Cancellations = cancellations
	for _, c := range cancellations {
		if c.Status == payment.CancellationSucceeded {
			seen.Refunded += c.Amount
		}
	}
	return seen
}

func TestAnInstructionIsRepeatedUnchangedUntilItsOutcomeIsKnown(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	first := plan(t, p, f.Charged(0))
	p.RequestRefund(f.Request(f.Total), f.Time)

	assert.Equal(t, first, plan(t, p, f.Charged(0)))
	p.RecordAnswer(first, payment.Answer{Outcome: payment.Succeeded}, f.Charged(0), f.Time)

	assert.Equal(t, payment.Instruction{Number: 2, Amount: 2 * f.Unit, Balance: 2 * f.Unit}, plan(t, p, f.Charged(f.Unit)))
}

func TestAlreadyRefundedIsSuccess(t *testing.T) {
	p := payment.Restore(f.Owing(f.Total))
	sent := plan(t, p, f.Charged(0))

	p.Observe(f.Charged(f.Total), f.Now)
	p.RecordAnswer(sent, payment.Answer{Outcome: payment.RefusedForGood}, f.Charged(f.Total), f.Time)

	assert.Equal(t, []payment.EventKind{payment.RefundCompleted}, kinds(p))
}

func TestADeferredInstructionFailsOnlyWithItsOwnCancellation(t *testing.T) {
	p := payment.Restore(f.Owing(f.Unit))
	earlier, own := payment.Cancellation{ID: "earlier", Status: payment.CancellationFailed}, payment.Cancellation{ID: "own", Status: payment.CancellationFailed}
	p.RecordAnswer(plan(t, p, showing(earlier)), payment.Answer{Outcome: payment.Deferred, CancellationID: own.ID}, showing(earlier), f.Time)

	p.PlanRefund(showing(earlier), f.Time)
	assert.Equal(t, f.Unit, p.State().InDoubt(), "PortOne does not show it yet")

	p.PlanRefund(showing(own, earlier), f.Time)
	assert.Zero(t, p.State().InDoubt())
}

func TestEachRefundCarriesItsExemptShareAndTheLastTakesTheRest(t *testing.T) {
	p, seen := payment.Restore(f.Paid()), f.Charged(0)
	seen.TaxFree = 1000
	var shares []money.KRW
	for units := range money.KRW(3) {
		p.RequestRefund(f.Request((units+1)*f.Unit), f.Time)
		sent := plan(t, p, seen)
		shares = append(shares, sent.TaxFree)
		seen.Refunded, seen.RefundedTaxFree = seen.Refunded+sent.Amount, seen.RefundedTaxFree+sent.TaxFree
		p.Observe(seen, f.Now)
	}
	assert.Equal(t, []money.KRW{334, 333, 333}, shares)
}

func TestARepeatedRequestIsAnsweredWithWhatIsKnownAndAHigherOneRetries(t *testing.T) {
	p, higher := failed(), f.Request(2*f.Unit)
	higher.Reason = "higher"

	p.RequestRefund(f.Request(f.Unit), f.Time)
	p.RequestRefund(higher, f.Time)
	p.RequestRefund(f.Request(f.Unit), f.Time)
	assert.Equal(t, payment.StatusPending, p.State().RefundStatus())
	p.Observe(f.Charged(2*f.Unit), f.Now)
	p.RequestRefund(f.Request(2*f.Unit), f.Time)

	assert.Equal(t, []payment.EventKind{payment.RefundFailed, payment.RefundCompleted, payment.RefundCompleted}, kinds(p))
	assert.Equal(t, "higher", p.State().Refund.Reason)
}

func TestAConsoleRefundPaysOnlyWhatHadFailedBeforeIt(t *testing.T) {
	for name, c := range map[string]struct {
		seen        payment.Snapshot
		total, owed money.KRW
	}{
		"before the failure":     {showing(inConsole(1000, -time.Second)), f.Unit + 1000, f.Unit},
		"after it":               {showing(inConsole(1000, time.Second)), f.Unit, f.Unit - 1000},
		"more than it owed":      {showing(inConsole(3000, time.Second)), 3000, 0},
		"one of each":            {showing(inConsole(f.Unit, time.Second), inConsole(1000, -time.Second)), f.Unit + 1000, 0},
		"after ours got through": {showing(inConsole(1000, time.Second), ours(f.Unit, -time.Second)), f.Unit + 1000, 0},
		"most of the charge":     {showing(inConsole(f.Total-10, -time.Second)), f.Total, 10},
	} {
		p := failed()
		p.Observe(c.seen, f.Now)
		p.Observe(c.seen, f.Now)
		assert.Equal(t, [2]money.KRW{c.total, c.owed}, [2]money.KRW{p.State().Refund.Total, p.State().Owed()}, name)
	}
}

func TestAConsoleRefundPaysASecondRefundOnceThatHasFailedToo(t *testing.T) {
	for after, owed := range map[time.Duration]money.KRW{time.Second: f.Unit, time.Hour: 0} {
		p := failed()
		p.RequestRefund(f.Request(2*f.Unit), f.Time)
		p.FailRefund(providerError.Failure, payment.Time{Business: f.Now, Real: f.Now.Add(time.Minute)})

		p.Observe(showing(inConsole(2*f.Unit, after)), f.Now)

		assert.Equal(t, owed, p.State().Owed(), after)
	}
}

func TestARequestThatDoesNotTellConsoleRefundsApartIncludesThem(t *testing.T) {
	for _, seenFirst := range []bool{true, false} {
		p, seen := payment.Restore(f.Paid()), showing(inConsole(1000, 0))
		if seenFirst {
			p.Observe(seen, f.Now)
		}
		p.RequestRefund(payment.Request{Total: f.Unit + 1000}, f.Time)
		p.Observe(seen, f.Now)

		assert.Equal(t, f.Unit, p.State().Owed(), seenFirst)
	}
}

func TestARestoredRecordPaysNothingThatTheOrderKnowsAsPaid(t *testing.T) {
	for _, seenFirst := range []bool{true, false} {
		p, seen := payment.Restore(f.Paid()), showing(inConsole(f.Unit, 0))
		if seenFirst {
			p.Observe(seen, f.Now)
		}
		p.RequestRefund(payment.Request{Total: f.Unit + 1000 + 10, Known: &payment.Totals{Refunded: f.Unit, SettledOutside: 1000}, Sequence: 7}, f.Time)
		p.Observe(seen, f.Now)

		assert.EqualValues(t, 10, p.State().Owed(), seenFirst)
		assert.GreaterOrEqual(t, p.State().News.Sequence, int64(7))
	}
}

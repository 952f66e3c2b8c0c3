package payment_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
)

// gateway is a model of PortOne for one payment.
type gateway struct {
	refunded, underWay int64
	replies            map[string]payment.Answer
}

func (g *gateway) snapshot() payment.Snapshot {
	seen := f.Charged(g.refunded)
	seen.RefundUnderWay = g.underWay > 0
	return seen
}

func (g *gateway) carryOut(sent payment.Instruction, outcome payment.Outcome) payment.Answer {
	if reply, repeated := g.replies[sent.Key(f.PaymentID)]; repeated {
		return reply
	}
	answer := payment.Answer{Outcome: outcome, Failure: providerError.Failure}
	switch {
	case sent.Balance != f.Total-g.refunded || sent.Amount > sent.Balance-g.underWay:
		answer.Outcome = payment.RefusedForNow
	case outcome == payment.Succeeded:
		g.refunded += sent.Amount
	case outcome == payment.Deferred:
		g.underWay += sent.Amount
	}
	g.replies[sent.Key(f.PaymentID)] = answer
	return answer
}

func (g *gateway) turn(p *payment.Payment, outcome payment.Outcome, replyLost bool) {
	p.Observe(g.snapshot(), f.Now)
	if sent, due := p.PlanRefund(g.snapshot()); due {
		if answer := g.carryOut(sent, outcome); !replyLost {
			var seen payment.Snapshot
			if answer.IsRefusal() {
				seen = g.snapshot()
			}
			p.Observe(seen, f.Now)
			p.RecordAnswer(sent, answer, seen)
		}
	}
}

func TestExactlyWhatWasAskedForGoesBackWhateverFails(t *testing.T) {
	outcomes := rapid.SampledFrom([]payment.Outcome{payment.Succeeded, payment.Deferred, payment.RefusedForNow, payment.RefusedForGood})
	rapid.Check(t, func(t *rapid.T) {
		p, g := payment.Restore(f.Owing(1)), &gateway{replies: map[string]payment.Answer{}}
		asked, earlier := int64(1), []payment.Snapshot{g.snapshot()}
		t.Repeat(map[string]func(*rapid.T){
			"request": func(t *rapid.T) {
				total := rapid.Int64Range(1, f.Total).Draw(t, "total")
				asked = max(asked, total)
				p.RequestRefund(total, "seller_refunded")
			},
			"turn": func(t *rapid.T) { g.turn(p, outcomes.Draw(t, "outcome"), rapid.Bool().Draw(t, "reply lost")) },
			"resolve": func(t *rapid.T) {
				if rapid.Bool().Draw(t, "succeeds") {
					g.refunded += g.underWay
				}
				g.underWay = 0
			},
			"keys expire":  func(*rapid.T) { clear(g.replies) },
			"retry":        func(t *rapid.T) { require.NoError(t, p.RetryRefund()) },
			"late webhook": func(t *rapid.T) { p.Observe(rapid.SampledFrom(earlier).Draw(t, "snapshot"), f.Now) },
			"": func(t *rapid.T) {
				earlier = append(earlier, g.snapshot())
				require.LessOrEqual(t, g.refunded+g.underWay, asked)
				require.LessOrEqual(t, p.State().Refund.Refunded, g.refunded)
			},
		})

		g.underWay = 0
		for range 5 {
			require.NoError(t, p.RetryRefund())
			g.turn(p, payment.Succeeded, false)
		}
		require.Equal(t, asked, g.refunded)
		require.Equal(t, payment.StatusCompleted, p.State().RefundStatus())
	})
}

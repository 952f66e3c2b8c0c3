package sagatest

import (
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/fixture"
)

// Gateway is a model of PortOne for one payment.
type Gateway struct {
	Charged, Refunded int64
	// ByHand is the part of Refunded that came from the console. UnderWay is accepted, and not refunded yet.
	ByHand, UnderWay int64

	replies map[string]payment.Answer
}

// Resolve ends a deferred refund.
func (g *Gateway) Resolve(succeeds bool) {
	if succeeds {
		g.Refunded += g.UnderWay
	}
	g.UnderWay = 0
}

func (g *Gateway) refundByHand(amount int64) {
	amount = min(amount, g.Charged-g.Refunded-g.UnderWay)
	g.Refunded += amount
	g.ByHand += amount
}

func (g *Gateway) snapshot() payment.Snapshot {
	if g.Charged == 0 {
		return payment.Snapshot{Status: payment.GatewayUnpaid}
	}
	seen := fixture.Charged(g.Refunded)
	seen.Charged, seen.RefundUnderWay = g.Charged, g.UnderWay > 0
	return seen
}

func (g *Gateway) carryOut(sent payment.Instruction, outcome payment.Outcome) payment.Answer {
	key := sent.Key(fixture.PaymentID)
	if reply, repeated := g.replies[key]; repeated {
		return reply
	}
	answer := payment.Answer{Outcome: outcome, Failure: payment.Failure{Kind: payment.Refused}}
	switch {
	case sent.Balance != g.Charged-g.Refunded || sent.Amount > sent.Balance-g.UnderWay:
		answer.Outcome = payment.RefusedForNow
	case outcome == payment.Succeeded:
		g.Refunded += sent.Amount
	case outcome == payment.Deferred:
		g.UnderWay += sent.Amount
	}
	g.replies[key] = answer
	return answer
}

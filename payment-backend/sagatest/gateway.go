package sagatest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// Behaviour is what the gateway does with a refund that it has no reason to refuse.
type Behaviour int

// The behaviours.
const (
	Refunds Behaviour = iota
	Defers
	ProviderRefuses
	RefusesForGood
	LosesRequest
	LosesReply
)

var errUnreachable = fault.Unavailable("portone", errors.New("no answer"))

// Gateway is a model of PortOne for one payment. It implements ports.Gateway.
type Gateway struct {
	Behaviour Behaviour
	Down      bool
	// InFlight runs while an answer is on its way, and OnRefund when the gateway accepts one of Lastcall's refunds.
	InFlight func()
	OnRefund func()

	clock ports.Clock
	// account is that of the last payment window. No other knows the payment.
	account       merchant.Ref
	secret        int
	status        payment.GatewayStatus
	changedAt     time.Time
	charged       money.KRW
	taxFree       money.KRW
	cancellations []cancellation
	replies       map[string]payment.Answer
}

type cancellation struct {
	payment.Cancellation
	taxFree money.KRW
}

// OnMarketplace reports whether the buyer pays into the marketplace's account.
func (g *Gateway) OnMarketplace() bool { return g.account.OfMarketplace() }

// Charged is what the buyer has paid.
func (g *Gateway) Charged() int64 { return int64(g.charged) }

// RefundedByLastcall adds up the cancellations that have our mark.
func (g *Gateway) RefundedByLastcall() int64 {
	return int64(g.sum(func(c cancellation) bool { return c.Ours && c.Status == payment.CancellationSucceeded }).Amount)
}

func (g *Gateway) RefundedInConsole() int64 {
	return int64(g.sum(func(c cancellation) bool { return !c.Ours }).Amount)
}

func (g *Gateway) UnderWay() int64 {
	return int64(g.sum(func(c cancellation) bool { return c.Status == payment.CancellationUnderWay }).Amount)
}

// Pay charges the buyer, once for a payment id.
func (g *Gateway) Pay(amount, taxFree int64) {
	if g.charged == 0 {
		g.status, g.changedAt, g.charged, g.taxFree = payment.GatewayCharged, g.clock.Real(), money.KRW(amount), money.KRW(taxFree)
	}
}

// Decline fails an attempt.
func (g *Gateway) Decline() {
	if g.charged == 0 {
		g.status, g.changedAt = payment.GatewayDeclined, g.clock.Real()
	}
}

// RefundInConsole gives back as much of the amount as is left, and returns that.
func (g *Gateway) RefundInConsole(wanted int64) int64 {
	taxable, exempt := g.free()
	amount := min(money.KRW(wanted), taxable+exempt)
	if amount > 0 {
		g.cancel(cancellation{payment.Cancellation{Status: payment.CancellationSucceeded, Amount: amount}, max(0, amount-taxable)})
	}
	return int64(amount)
}

// Resolve ends a deferred refund.
func (g *Gateway) Resolve(succeeds bool) {
	for i, c := range g.cancellations {
		if c.Status == payment.CancellationUnderWay {
			g.cancellations[i].Status = payment.CancellationFailed
			if succeeds {
				g.cancellations[i].Status = payment.CancellationSucceeded
			}
		}
	}
}

// ForgetKeys lets the idempotency keys expire.
func (g *Gateway) ForgetKeys() { clear(g.replies) }

// RevokeSecret replaces the accounts' secret with one that Lastcall does not have.
func (g *Gateway) RevokeSecret() { g.secret++ }

func (g *Gateway) Verify(_ context.Context, account merchant.Account) error {
	switch {
	case g.Down:
		return errUnreachable
	case account.APISecret.Reveal() != g.apiSecret():
		return merchant.ErrRejected
	}
	return nil
}

func (g *Gateway) Fetch(ctx context.Context, account merchant.Account, _ string) (payment.Snapshot, error) {
	defer g.InFlight()
	if err := g.Verify(ctx, account); err != nil {
		return payment.Snapshot{}, err
	}
	if account.Ref != g.account {
		return payment.Snapshot{PaymentID: fixture.PaymentID, Status: payment.GatewayUnpaid}, nil
	}
	refunded := g.sum(func(c cancellation) bool { return c.Status == payment.CancellationSucceeded })
	seen := fixture.Charged(refunded.Amount)
	seen.PortOneStoreID = g.account.PortOneStoreID
	seen.Status, seen.ChangedAt, seen.Charged, seen.TaxFree, seen.RefundedTaxFree = g.status, g.changedAt, g.charged, g.taxFree, refunded.taxFree
	for _, c := range g.cancellations { // PortOne promises no order, and this is neither oldest nor newest first.
		c.TaxFree = c.taxFree
		seen.Cancellations = slices.Insert(seen.Cancellations, len(seen.Cancellations)/2, c.Cancellation)
	}
	return seen, nil
}

func (g *Gateway) ListChanged(ctx context.Context, account merchant.Account, _, _ time.Time, visit func([]payment.Snapshot) error) error {
	seen, err := g.Fetch(ctx, account, fixture.PaymentID)
	if err != nil {
		return err
	}
	return visit([]payment.Snapshot{seen})
}

func (g *Gateway) Refund(ctx context.Context, account merchant.Account, paymentID string, sent payment.Instruction) (payment.Answer, error) {
	defer g.InFlight()
	if err := g.Verify(ctx, account); err != nil {
		return payment.Answer{}, err
	}
	if account.Ref != g.account {
		return payment.Answer{Outcome: payment.RefusedForGood, Failure: payment.Failure{Kind: payment.Refused}}, nil
	}
	if g.Behaviour == LosesRequest {
		return payment.Answer{}, errUnreachable
	}
	key := sent.Key(paymentID)
	if _, repeated := g.replies[key]; !repeated {
		g.replies[key] = g.carryOut(sent)
	}
	if g.Behaviour == LosesReply {
		return payment.Answer{}, errUnreachable
	}
	return g.replies[key], nil
}

func (g *Gateway) carryOut(sent payment.Instruction) payment.Answer {
	refusal := func(outcome payment.Outcome, kind payment.FailureKind) payment.Answer {
		return payment.Answer{Outcome: outcome, Failure: payment.Failure{Kind: kind}}
	}
	answer, status := payment.Answer{Outcome: payment.Succeeded}, payment.CancellationSucceeded
	switch taxable, exempt := g.free(); {
	case sent.Balance != taxable+exempt+money.KRW(g.UnderWay()) || sent.Amount > taxable+exempt:
		return refusal(payment.RefusedForNow, payment.Refused)
	case sent.TaxFree > exempt || sent.Amount-sent.TaxFree > taxable || g.Behaviour == RefusesForGood:
		return refusal(payment.RefusedForGood, payment.Refused)
	case g.Behaviour == ProviderRefuses:
		return refusal(payment.RefusedForNow, payment.ProviderRefused)
	case g.Behaviour == Defers:
		answer.Outcome, status = payment.Deferred, payment.CancellationUnderWay
	}
	answer.CancellationID = g.cancel(cancellation{payment.Cancellation{Status: status, Amount: sent.Amount, Ours: true}, sent.TaxFree})
	g.OnRefund()
	return answer
}

func (g *Gateway) cancel(c cancellation) (id string) {
	c.ID, c.RequestedAt = strconv.Itoa(len(g.cancellations)), g.clock.Real()
	g.cancellations = append(g.cancellations, c)
	return c.ID
}

// free returns what can still be refunded.
func (g *Gateway) free() (taxable, exempt money.KRW) {
	taken := g.sum(func(c cancellation) bool { return c.Status != payment.CancellationFailed })
	exempt = g.taxFree - taken.taxFree
	return g.charged - taken.Amount - exempt, exempt
}

func (g *Gateway) sum(counts func(cancellation) bool) (total cancellation) {
	for _, c := range g.cancellations {
		if counts(c) {
			total.Amount, total.taxFree = total.Amount+c.Amount, total.taxFree+c.taxFree
		}
	}
	return total
}

func (g *Gateway) apiSecret() string { return fmt.Sprintf("api-secret-%d", g.secret) }

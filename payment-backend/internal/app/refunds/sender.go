package refunds

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

var errOvertaken = errors.New("another worker has taken the refund over")

// SenderConfig sets the waits of a refund, in real time.
type SenderConfig struct {
	// Lease is how long the refunds of a killed replica wait. Outliving it is safe: the next worker sends the same instruction.
	Lease      time.Duration
	Backoff    time.Duration
	MaxBackoff time.Duration
}

// Sender takes pending refunds to PortOne. No call is made inside a transaction, and it may be killed between any two steps.
type Sender struct {
	Tx        ports.Transactor
	Updater   *payments.Updater
	Lookup    *merchants.Lookup
	Merchants ports.Merchants
	Gateway   ports.Gateway
	Queue     ports.RefundQueue
	Clock     ports.Clock
	Config    SenderConfig
}

// Waiting returns stores that have a refund due, in a circle that starts after the given one.
func (s *Sender) Waiting(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return s.Queue.Waiting(ctx, after, limit)
}

// Claim returns refunds that are due, each for one call of Send.
func (s *Sender) Claim(ctx context.Context, quotas ports.Quotas) ([]ports.RefundClaim, error) {
	return s.Queue.Claim(ctx, s.Config.Lease, quotas)
}

// Send takes one turn at a refund, and schedules the next if one is needed. An error fails no refund.
func (s *Sender) Send(ctx context.Context, claim ports.RefundClaim) error {
	state := claim.Payment
	account, err := s.Lookup.Account(ctx, state.Merchant)
	if err == nil {
		state, err = s.attempt(ctx, claim, account)
	}
	if errors.Is(err, merchant.ErrRejected) {
		state, err = s.failForSecret(ctx, claim, account, err)
	}
	if errors.Is(err, errOvertaken) {
		return nil
	}
	var wait time.Duration
	if err != nil || state.RefundStatus() == payment.StatusPending && state.Refund.Refunded == claim.Payment.Refund.Refunded {
		wait = min(s.Config.Backoff<<min(claim.Waits, 16), s.Config.MaxBackoff)
		claim.Waits++
	} else {
		claim.Waits = 0
	}
	if throttled, ok := errors.AsType[*ports.ThrottledError](err); ok {
		wait = max(wait, throttled.Wait)
	}
	return errors.Join(err, s.Queue.Release(ctx, claim, wait))
}

// attempt looks before it sends, because the last turn may have ended without knowing its outcome.
func (s *Sender) attempt(ctx context.Context, claim ports.RefundClaim, account merchant.Account) (payment.State, error) {
	id, askedAt := claim.Payment.ID, s.Clock.Now()
	seen, err := s.Lookup.Fetch(ctx, account, id)
	if err != nil {
		return payment.State{}, err
	}
	var instruction payment.Instruction
	var due bool
	state, err := s.change(ctx, claim, func(p *payment.Payment) {
		p.Observe(seen, askedAt)
		instruction, due = p.PlanRefund(seen, timeOn(s.Clock))
	})
	if err != nil || !due {
		return state, err
	}
	answer, err := s.Gateway.Refund(ctx, account, id, instruction)
	if err == nil && answer.IsRefusal() {
		seen, err = s.Lookup.Fetch(ctx, account, id)
	}
	if err != nil {
		return state, err
	}
	return s.change(ctx, claim, func(p *payment.Payment) {
		p.Observe(seen, askedAt)
		p.RecordAnswer(instruction, answer, seen, timeOn(s.Clock))
	})
}

// failForSecret holds the account meanwhile. A seller who replaces the secret therefore either
// finds this refund failed and retries it, or has been first, and then it does not fail.
func (s *Sender) failForSecret(ctx context.Context, claim ports.RefundClaim, used merchant.Account, cause error) (state payment.State, err error) {
	failure := payment.Failure{Kind: payment.CredentialsRejected}
	if detail := errors.Unwrap(cause); detail != nil {
		failure.Detail = detail.Error()
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		current, err := s.Merchants.LockShared(ctx, used.Ref)
		if err != nil && fault.KindOf(err) != fault.KindNotFound {
			return err
		}
		state, err = s.change(ctx, claim, func(p *payment.Payment) {
			if current.Revision == used.Revision {
				p.FailRefund(failure, timeOn(s.Clock))
			}
		})
		return err
	})
	return state, err
}

// change refuses a worker whose lease has passed to another, since what it saw of PortOne is out of date.
func (s *Sender) change(ctx context.Context, claim ports.RefundClaim, decide func(*payment.Payment)) (payment.State, error) {
	return s.Updater.Update(ctx, claim.Payment.ID, func(p *payment.Payment) error {
		if p.State().Refund.Sending.Claim != claim.Payment.Refund.Sending.Claim {
			return errOvertaken
		}
		decide(p)
		return nil
	})
}

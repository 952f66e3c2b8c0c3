package refunds

import (
	"context"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/fault"
)

// Retry has a failed refund sent to PortOne again. It also ends a take-over.
func (s *Requests) Retry(ctx context.Context, paymentID, operator string) (payment.State, error) {
	return s.intervene(ctx, "an operator retried a refund", paymentID, operator, (*payment.Payment).RetryRefund)
}

// TakeOver stops the retries of a failed refund. PortOne is asked first, so that the answer says what is really owed.
func (s *Requests) TakeOver(ctx context.Context, paymentID, operator string) (payment.State, error) {
	seen, err := s.refresh(ctx, paymentID)
	if err != nil {
		return payment.State{}, err
	}
	return s.intervene(ctx, "an operator took a refund over", paymentID, operator,
		func(p *payment.Payment) error { return p.TakeOverRefund(operator, seen, timeOn(s.Clock)) })
}

// Settle notes that some or all of a failed refund was paid back outside PortOne, which is asked first.
func (s *Requests) Settle(ctx context.Context, paymentID string, settlement payment.Settlement) (payment.State, error) {
	if err := settlement.Validate(); err != nil {
		return payment.State{}, err
	}
	seen, err := s.refresh(ctx, paymentID)
	if err != nil {
		return payment.State{}, err
	}
	return s.intervene(ctx, "an operator settled a refund outside PortOne", paymentID, settlement.Operator,
		func(p *payment.Payment) error { return p.SettleRefund(settlement, seen, timeOn(s.Clock)) })
}

func (s *Requests) refresh(ctx context.Context, paymentID string) (*payment.Snapshot, error) {
	state, err := s.Payments.Get(ctx, paymentID)
	if err != nil {
		return nil, orNoRefund(err)
	}
	return s.Capture.Refresh(ctx, state)
}

func (s *Requests) intervene(ctx context.Context, deed, paymentID, operator string, decide func(*payment.Payment) error) (payment.State, error) {
	state, err := s.Updater.Update(ctx, paymentID, decide)
	if err == nil {
		s.Log.InfoContext(ctx, deed, "operator", operator, "payment_id", paymentID)
	}
	return state, orNoRefund(err)
}

func orNoRefund(err error) error {
	if fault.KindOf(err) == fault.KindNotFound {
		return payment.ErrNoRefund
	}
	return err
}

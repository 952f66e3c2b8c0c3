package refunds

import (
	"context"
	"log/slog"

	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Requests records what is owed, and lets operators deal with what fails. It sends no money. A refund is named by its payment's id.
type Requests struct {
	Updater  *payments.Updater
	Capture  *payments.Capture
	Payments ports.Payments
	Due      ports.DuePayments
	Clock    ports.Clock
	Log      *slog.Logger
}

// Request records how much of a payment should have been refunded by now. The Sender does the rest.
func (s *Requests) Request(ctx context.Context, paymentID string, request payment.Request) error {
	_, err := s.Updater.Update(ctx, paymentID, func(p *payment.Payment) error {
		p.RequestRefund(request, timeOn(s.Clock))
		return nil
	})
	return err
}

// SecretSaved implements ports.SecretSubscriber. RetryDue does the rest.
func (s *Requests) SecretSaved(ctx context.Context, account merchant.Ref) error {
	ids, err := s.Payments.WithFailedRefund(ctx, account, payment.CredentialsRejected)
	if err != nil {
		return err
	}
	for _, id := range ids {
		_, err := s.Updater.Update(ctx, id, func(p *payment.Payment) error {
			p.SecretSaved(s.Clock.Now())
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// RetryDue gives the workers the failed refunds whose wait is over, or whose store has a new secret.
func (s *Requests) RetryDue(ctx context.Context) error {
	now := s.Clock.Now()
	return batch.Drain(ctx,
		func(limit int) ([]payment.State, error) { return s.Due.WithRetryDue(ctx, now, limit) },
		func(ctx context.Context, state payment.State) error {
			_, err := s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
				p.RetryRefundIfDue(now)
				return nil
			})
			return err
		})
}

// List returns the payments whose refund has the status. With none given, it returns those that are still owed.
func (s *Requests) List(ctx context.Context, status payment.RefundStatus, request page.Request) (page.List[payment.State], error) {
	statuses := []payment.RefundStatus{status}
	if status == "" {
		statuses = []payment.RefundStatus{payment.StatusPending, payment.StatusFailed}
	}
	return s.Payments.WithRefund(ctx, statuses, request)
}

// Get returns a payment that has a refund.
func (s *Requests) Get(ctx context.Context, paymentID string) (payment.State, error) {
	state, err := s.Payments.Get(ctx, paymentID)
	if err == nil && state.Refund.Total == 0 {
		err = payment.ErrNoRefund
	}
	return state, orNoRefund(err)
}

func timeOn(clock ports.Clock) payment.Time {
	return payment.Time{Business: clock.Now(), Real: clock.Real()}
}

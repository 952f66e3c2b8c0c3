// Package refunds records what is owed, sends it to PortOne, and lets operators deal with what fails.
package refunds

import (
	"context"
	"log/slog"

	"lastcall/payment-backend/internal/app/paymentdesk"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Service holds the use cases that call nobody. A refund is named by its payment's id.
type Service struct {
	Desk     *paymentdesk.Desk
	Payments ports.Payments
	Log      *slog.Logger
}

// Request records how much of a payment should have been refunded by now. The Sender does the rest.
func (s *Service) Request(ctx context.Context, paymentID string, total int64, reason string) error {
	_, err := s.Desk.Change(ctx, paymentID, func(p *payment.Payment) error {
		p.RequestRefund(total, reason)
		return nil
	})
	return err
}

// List returns the payments whose refund has the status. With none given, it returns those that are still owed.
func (s *Service) List(ctx context.Context, status payment.RefundStatus, request page.Request) (page.List[payment.State], error) {
	statuses := []payment.RefundStatus{status}
	if status == "" {
		statuses = []payment.RefundStatus{payment.StatusPending, payment.StatusFailed}
	}
	return s.Payments.WithRefund(ctx, statuses, request)
}

// Retry has a failed refund sent to PortOne again.
func (s *Service) Retry(ctx context.Context, paymentID, operator string) (payment.State, error) {
	return s.intervene(ctx, "an operator retried a refund", paymentID, operator, (*payment.Payment).RetryRefund)
}

// Settle notes that a failed refund was paid back outside PortOne.
func (s *Service) Settle(ctx context.Context, paymentID, operator, note string) (payment.State, error) {
	return s.intervene(ctx, "an operator settled a refund outside PortOne", paymentID, operator,
		func(p *payment.Payment) error { return p.SettleRefund(operator, note) })
}

func (s *Service) intervene(ctx context.Context, deed, paymentID, operator string, decide func(*payment.Payment) error) (payment.State, error) {
	state, err := s.Desk.Change(ctx, paymentID, decide)
	if fault.KindOf(err) == fault.KindNotFound {
		return state, payment.ErrNoRefund
	}
	if err == nil {
		s.Log.InfoContext(ctx, deed, "operator", operator, "payment_id", paymentID)
	}
	return state, err
}

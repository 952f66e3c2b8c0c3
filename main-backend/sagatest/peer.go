package sagatest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
)

// PaymentBackend is the other service's internal API. Each answer is a report as JSON.
type PaymentBackend interface {
	RetryRefund(ctx context.Context) ([]byte, error)
	TakeOverRefund(ctx context.Context) ([]byte, error)
	SettleRefund(ctx context.Context, amount *int64, key string, force bool) ([]byte, error)
}

type paymentBackend struct {
	orderingports.PaymentBackend
	peer PaymentBackend
}

func (p paymentBackend) RetryRefund(ctx context.Context, _, _ string) (order.Report, error) {
	return reportOf(p.peer.RetryRefund(ctx))
}

func (p paymentBackend) TakeOverRefund(ctx context.Context, _, _ string) (order.Report, error) {
	return reportOf(p.peer.TakeOverRefund(ctx))
}

func (p paymentBackend) SettleRefund(ctx context.Context, _ string, settlement orderingports.Settlement) (order.Report, error) {
	return reportOf(p.peer.SettleRefund(ctx, (*int64)(settlement.Amount), settlement.Key, settlement.Force))
}

func reportOf(body []byte, err error) (order.Report, error) {
	var report events.PaymentReport
	if err == nil {
		err = json.Unmarshal(body, &report)
	}
	return report.Report(), err
}

// Deliver hands an event to its consumer.
func (s *Service) Deliver(ctx context.Context, topic string, payload []byte) error {
	for _, route := range s.routes {
		if route.Topic == topic {
			return route.Deliver(ctx, payload)
		}
	}
	return fmt.Errorf("main-backend does not consume %s", topic)
}

// CheckOut and the methods below are the internal API.
func (s *Service) CheckOut(ctx context.Context) (number int, amount int64, expiresAt time.Time, err error) {
	state, err := s.purchases.CheckOut(ctx, s.customer(), s.Order().ID)
	return state.Checkouts, int64(state.Total), state.HoldExpiresAt, err
}

func (s *Service) Lapse(ctx context.Context, number int, cause string, age time.Duration) error {
	return s.payments.Lapse(ctx, peer, s.Order().ID, number, order.Reason(cause), age)
}

func (s *Service) Capture(ctx context.Context, body []byte) (status string, err error) {
	var captured events.PaymentCaptured
	if err := json.Unmarshal(body, &captured); err != nil {
		return "", err
	}
	state, err := s.payments.Capture(ctx, peer, captured.PaymentID, captured.Charge())
	return string(state.Status), err
}

func (s *Service) Report(ctx context.Context, body []byte) error {
	report, err := reportOf(body, nil)
	if err != nil {
		return err
	}
	return s.payments.Report(ctx, peer, s.Order().PaymentID, report)
}

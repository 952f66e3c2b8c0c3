package sagatest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
)

// MainBackend is the other service's internal API. Bodies are JSON.
type MainBackend interface {
	CheckOut(ctx context.Context) (number int, amount int64, expiresAt time.Time, err error)
	Lapse(ctx context.Context, number int, cause string, age time.Duration) error
	Capture(ctx context.Context, body []byte) (status string, err error)
	Report(ctx context.Context, body []byte) error
}

type mainBackend struct{ peer MainBackend }

func (mainBackend) MayManagePaymentInfo(context.Context, uuid.UUID, uuid.UUID) error { return nil }

func (mainBackend) MayManageAll(context.Context, uuid.UUID, []uuid.UUID) error { return nil }

func (mainBackend) ReportSecret(context.Context, ports.SecretChange) error { return nil }

func (m mainBackend) Checkout(ctx context.Context, _, _ uuid.UUID) (payment.Hold, error) {
	number, amount, expiresAt, err := m.peer.CheckOut(ctx)
	hold := fixture.Hold()
	hold.CheckoutNumber, hold.Amount, hold.ExpiresAt = number, money.KRW(amount), expiresAt
	return hold, err
}

func (m mainBackend) Lapse(ctx context.Context, _ uuid.UUID, number int, cause ports.LapseCause, age time.Duration) error {
	return m.peer.Lapse(ctx, number, string(cause), age)
}

func (m mainBackend) Capture(ctx context.Context, state payment.State) (payment.OrderStatus, error) {
	body, err := json.Marshal(events.NewCaptured(state))
	if err != nil {
		return "", err
	}
	status, err := m.peer.Capture(ctx, body)
	return payment.OrderStatus(status), err
}

func (m mainBackend) Report(ctx context.Context, state payment.State) error {
	body, err := reportOf(state, nil)
	if err != nil {
		return err
	}
	return m.peer.Report(ctx, body)
}

// Deliver hands an event to its consumer.
func (s *Service) Deliver(ctx context.Context, topic string, payload []byte) error {
	for _, route := range s.routes {
		if route.Topic == topic {
			return route.Deliver(ctx, payload)
		}
	}
	return fmt.Errorf("payment-backend does not consume %s", topic)
}

// RetryRefund and the methods below are the internal API, and what operators can do at this service.
func (s *Service) RetryRefund(ctx context.Context) ([]byte, error) {
	return reportOf(s.refunds.Retry(ctx, fixture.PaymentID, operator))
}

func (s *Service) TakeOverRefund(ctx context.Context) ([]byte, error) {
	return reportOf(s.refunds.TakeOver(ctx, fixture.PaymentID, operator))
}

func (s *Service) SettleRefund(ctx context.Context, amount *int64, key string, force bool) ([]byte, error) {
	settlement := payment.Settlement{Amount: (*money.KRW)(amount), Operator: operator, Key: key, Force: force}
	return reportOf(s.refunds.Settle(ctx, fixture.PaymentID, settlement))
}

func reportOf(state payment.State, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(events.NewReport(state))
}

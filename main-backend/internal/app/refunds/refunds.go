// Package refunds sees unfinished refunds through: by asking again, and by the hand of an operator.
package refunds

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

var errNotFound = fault.NotFound("refund")

// Patience is how long a refund may be owed before it is requested again.
type Patience time.Duration

// Service holds the use cases. A refund is named by its payment's id.
type Service struct {
	Desk     *orderdesk.Desk
	History  *history.Service
	Reports  *payments.Service
	Clock    ports.Clock
	Due      ports.DueOrders
	Payments ports.PaymentBackend
	Patience Patience
}

// RequestAgain repeats the requests that are still owed, in case the request or news of it was lost.
func (s *Service) RequestAgain(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Patience))
	return s.Desk.ChangeAll(ctx,
		s.Due.WithRefundOwedSince(ctx, cutOff),
		func(_ context.Context, o *order.Order, in order.Conditions) error {
			o.RemindOfRefund(cutOff, in.Now)
			return nil
		})
}

// List returns the orders whose refund has the status. With none given, it returns those that are still owed.
func (s *Service) List(ctx context.Context, status order.RefundStatus, request page.Request) (history.Listing, error) {
	statuses := []order.RefundStatus{status}
	if status == "" {
		statuses = []order.RefundStatus{order.RefundPending, order.RefundFailed}
	}
	return s.History.List(ctx, ports.OrderFilter{RefundStatuses: statuses}, request)
}

// Retry has a failed refund sent to PortOne again. payment-backend is told first, so that the refund stays listed as failed
// if that does not work. The request that follows is answered with the outcome, even if that was published in between.
func (s *Service) Retry(ctx context.Context, typedID, operator string) (order.State, error) {
	found, err := s.find(ctx, typedID)
	if err != nil {
		return order.State{}, err
	}
	if _, err := s.Payments.RetryRefund(ctx, found.PaymentID, operator); err != nil {
		return order.State{}, err
	}
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.RetryRefund(in.Now)
		return nil
	})
}

// TakeOver stops the retries of a failed refund, while the operator pays it by hand.
func (s *Service) TakeOver(ctx context.Context, typedID, operator string) (order.State, error) {
	found, err := s.find(ctx, typedID)
	if err != nil {
		return order.State{}, err
	}
	report, err := s.Payments.TakeOverRefund(ctx, found.PaymentID, operator)
	if err != nil {
		return order.State{}, err
	}
	return s.Reports.Apply(ctx, found, report)
}

// Settle notes that some or all of a failed refund was paid back outside PortOne.
// payment-backend decides, and its answer is recorded without waiting for the event.
func (s *Service) Settle(ctx context.Context, typedID string, settlement ports.Settlement) (order.State, error) {
	var bad fault.Fields
	settlement.Note = text.Optional(&bad, "note", settlement.Note, 500)
	if amount := settlement.Amount; amount == nil && settlement.Force {
		bad.Add("amount", "is required with force")
	} else if amount != nil && *amount <= 0 {
		bad.Add("amount", "must be above zero")
	}
	if err := bad.Err(); err != nil {
		return order.State{}, err
	}
	found, err := s.History.FindByPayment(ctx, order.PaymentIDOf(typedID))
	if err != nil {
		return order.State{}, err
	}
	if found.Refund.Status() == order.RefundNone && !settlement.Force {
		return order.State{}, errNotFound
	}
	report, err := s.Payments.SettleRefund(ctx, found.PaymentID, settlement)
	if err != nil {
		return order.State{}, err
	}
	return s.Reports.Apply(ctx, found, report)
}

func (s *Service) find(ctx context.Context, typedID string) (history.Found, error) {
	found, err := s.History.FindByPayment(ctx, order.PaymentIDOf(typedID))
	if err == nil && found.Refund.Status() == order.RefundNone {
		err = errNotFound
	}
	return found, err
}

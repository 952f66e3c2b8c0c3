// Package refunds sees unfinished refunds through: by asking again, and by the hand of an operator.
package refunds

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

var errNotFound = fault.NotFound("refund")

// Patience is how long a refund may be pending before it is requested again.
type Patience time.Duration

// Service holds the use cases. A refund is named by its payment's id.
type Service struct {
	Desk     *orderdesk.Desk
	History  *history.Service
	Clock    ports.Clock
	Due      ports.DueOrders
	Payments ports.PaymentBackend
	Patience Patience
}

// RequestAgain repeats the requests that got no result, in case the request or its result was lost.
func (s *Service) RequestAgain(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Patience))
	return s.Desk.ChangeAll(ctx,
		func(batch ports.Batch) ([]order.Ref, error) { return s.Due.WithRefundPendingSince(ctx, cutOff, batch) },
		func(_ context.Context, o *order.Order, in order.Situation) error {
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

// Retry has a failed refund sent to PortOne again.
func (s *Service) Retry(ctx context.Context, typedID, operator string) (order.State, error) {
	return s.intervene(ctx, typedID, func(paymentID string) error { return s.Payments.RetryRefund(ctx, paymentID, operator) })
}

// Settle notes that a failed refund was paid back outside PortOne.
func (s *Service) Settle(ctx context.Context, typedID, operator, note string) (order.State, error) {
	var bad fault.Fields
	note = text.Optional(&bad, "note", note, 500)
	if err := bad.Err(); err != nil {
		return order.State{}, err
	}
	return s.intervene(ctx, typedID, func(paymentID string) error { return s.Payments.SettleRefund(ctx, paymentID, operator, note) })
}

// intervene tells payment-backend first, so that the refund stays listed as failed if that does not work.
// The request that follows is answered with the outcome, even if that was published in between.
func (s *Service) intervene(ctx context.Context, typedID string, tellPaymentBackend func(paymentID string) error) (order.State, error) {
	found, err := s.History.FindByPayment(ctx, order.PaymentIDOf(typedID))
	if err != nil {
		return order.State{}, err
	}
	if found.Refund.Status() == order.RefundNone {
		return order.State{}, errNotFound
	}
	if err := tellPaymentBackend(found.PaymentID); err != nil {
		return order.State{}, err
	}
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Situation) error {
		o.RetryRefund(in.Now)
		return nil
	})
}

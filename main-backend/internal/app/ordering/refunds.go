package ordering

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

var errNoRefund = fault.NotFound("refund")

// RefundRetryAfter is how long a refund may be owed before it is requested again.
type RefundRetryAfter time.Duration

// Refunds finishes the refunds that are owed: by asking again, or with an operator's help. A refund is named by its payment's id.
type Refunds struct {
	Updater    *Updater
	History    *History
	Payments   *Payments
	Clock      ports.Clock
	Due        orderingports.DueOrders
	Backend    orderingports.PaymentBackend
	Books      orderingports.RefundPayers
	RetryAfter RefundRetryAfter
}

// RequestAgain repeats the requests that are still owed, in case the request or its answer was lost.
func (s *Refunds) RequestAgain(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.RetryAfter))
	return s.Updater.UpdateAll(ctx, s.Due.WithRefundOwedSince(ctx, cutOff), func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.RemindOfRefund(cutOff, in.Now)
		return nil
	})
}

// List returns the orders whose refund has the status. With none given, it returns those that are still owed.
func (s *Refunds) List(ctx context.Context, actor access.Actor, status order.RefundStatus, request page.Request) (Listing[order.State], error) {
	if err := actor.Check(access.ManageRefunds); err != nil {
		return Listing[order.State]{}, err
	}
	statuses := []order.RefundStatus{status}
	if status == "" {
		statuses = []order.RefundStatus{order.RefundPending, order.RefundFailed}
	}
	return s.History.List(ctx, orderingports.OrderFilter{RefundStatuses: statuses}, request)
}

// Retry has a failed refund sent to PortOne again. payment-backend is told first, so that the refund stays listed as failed
// if that does not work. The request that follows is answered with the outcome, even if that was published in between.
func (s *Refunds) Retry(ctx context.Context, actor access.Actor, typedID string) (order.State, error) {
	found, err := s.find(ctx, actor, typedID)
	if err != nil {
		return order.State{}, err
	}
	if _, err := s.Backend.RetryRefund(ctx, found.PaymentID, actor.Name); err != nil {
		return order.State{}, err
	}
	return s.Updater.UpdateFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.RetryRefund(in.Now)
		return nil
	})
}

// TakeOver stops the retries of a failed refund, while the operator pays it by hand.
func (s *Refunds) TakeOver(ctx context.Context, actor access.Actor, typedID string) (order.State, error) {
	found, err := s.find(ctx, actor, typedID)
	if err != nil {
		return order.State{}, err
	}
	report, err := s.Backend.TakeOverRefund(ctx, found.PaymentID, actor.Name)
	if err != nil {
		return order.State{}, err
	}
	return s.Payments.record(ctx, found, report)
}

// Settle notes that some or all of a failed refund was paid back outside PortOne.
// payment-backend decides, and its answer is recorded without waiting for the event.
func (s *Refunds) Settle(ctx context.Context, actor access.Actor, typedID string, settlement orderingports.Settlement) (order.State, error) {
	if err := actor.Check(access.ManageRefunds); err != nil {
		return order.State{}, err
	}
	var bad fault.Fields
	settlement.Operator, settlement.Note = actor.Name, text.Optional(&bad, "note", settlement.Note, 500)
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
		return order.State{}, errNoRefund
	}
	report, err := s.Backend.SettleRefund(ctx, found.PaymentID, settlement)
	if err != nil {
		return order.State{}, err
	}
	return s.Payments.record(ctx, found, report)
}

// CloseOverpayment notes that what was paid back beyond the charge has been dealt with, so that the audit stops naming it.
func (s *Refunds) CloseOverpayment(ctx context.Context, actor access.Actor, typedID string, amount money.KRW) (order.State, error) {
	found, err := s.find(ctx, actor, typedID)
	if err != nil {
		return order.State{}, err
	}
	return s.Updater.UpdateFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.CloseOverpayment(amount, in.Now)
	})
}

func (s *Refunds) find(ctx context.Context, actor access.Actor, typedID string) (Found, error) {
	if err := actor.Check(access.ManageRefunds); err != nil {
		return Found{}, err
	}
	found, err := s.History.FindByPayment(ctx, order.PaymentIDOf(typedID))
	if err == nil && found.Refund.Status() == order.RefundNone {
		err = errNoRefund
	}
	return found, err
}

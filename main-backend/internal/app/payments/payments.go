// Package payments applies to orders what payment-backend reports. Reports may come twice and in any order.
package payments

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Desk    *orderdesk.Desk
	History *history.Service
	Orders  ports.Orders
	Alerts  ports.OperatorAlerts
}

// Prepare brings the payment's order back from the history, if it is there.
// It comes before Capture and RecordReport, which may run in a transaction and so cannot ask MongoDB.
func (s *Service) Prepare(ctx context.Context, paymentID string) error {
	found, err := s.History.FindByPayment(ctx, paymentID)
	if err == nil {
		_, err = s.History.BringBack(ctx, found)
	}
	return err
}

// Capture turns a charge into a sale, or into a refund if it cannot be honoured.
func (s *Service) Capture(ctx context.Context, paymentID string, charge order.Charge) (order.State, error) {
	state, err := s.Orders.GetByPaymentID(ctx, paymentID)
	if err != nil {
		return order.State{}, err
	}
	return s.capture(ctx, history.Found{State: state}, charge)
}

// CaptureAnywhere is Prepare and Capture, for a caller that is not in a transaction.
func (s *Service) CaptureAnywhere(ctx context.Context, paymentID string, charge order.Charge) (order.State, error) {
	found, err := s.History.FindByPayment(ctx, paymentID)
	if err != nil {
		return order.State{}, err
	}
	return s.capture(ctx, found, charge)
}

// capture takes no lock for a repeat: most charges are reported by the browser, the webhook and the event.
func (s *Service) capture(ctx context.Context, found history.Found, charge order.Charge) (order.State, error) {
	if found.HasCapture(charge) {
		return found.State, nil
	}
	return s.Desk.ChangeFound(ctx, found, s.alerting(func(ctx context.Context, o *order.Order, in order.Conditions) error {
		supply, err := s.Desk.Supply(ctx, o)
		if err == nil {
			o.Capture(charge, supply, in)
		}
		return err
	}))
}

// Lapse releases or shortens the hold of an order whose checkout went wrong.
func (s *Service) Lapse(ctx context.Context, orderID uuid.UUID, checkout int, reason order.Reason, age time.Duration) error {
	state, err := s.Orders.Get(ctx, orderID)
	if err != nil {
		return err
	}
	_, err = s.Desk.Change(ctx, state.Ref, func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.Lapse(checkout, reason, age, in)
		return nil
	})
	return err
}

// RecordReport notes where the payment and its refund stand.
func (s *Service) RecordReport(ctx context.Context, paymentID string, report order.Report) error {
	state, err := s.Orders.GetByPaymentID(ctx, paymentID)
	if err == nil {
		_, err = s.Apply(ctx, history.Found{State: state}, report)
	}
	return err
}

// RecordReportAnywhere is Prepare and RecordReport, for a caller that is not in a transaction.
func (s *Service) RecordReportAnywhere(ctx context.Context, paymentID string, report order.Report) error {
	found, err := s.History.FindByPayment(ctx, paymentID)
	if err == nil && !found.HasReport(report) {
		_, err = s.Apply(ctx, found, report)
	}
	return err
}

// Apply records a report on an order that has been found.
func (s *Service) Apply(ctx context.Context, found history.Found, report order.Report) (order.State, error) {
	return s.Desk.ChangeFound(ctx, found, s.alerting(func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.RecordReport(report, in.Now)
		return nil
	}))
}

// Recall is Capture and Apply for an order from a backup.
func (s *Service) Recall(ctx context.Context, paymentID string, charge order.Charge, report order.Report, reason order.Reason) (order.State, error) {
	found, err := s.History.FindByPayment(ctx, paymentID)
	if err != nil || found.HasCapture(charge) && !found.Lacks(report) {
		return found.State, err
	}
	return s.Desk.ChangeFound(ctx, found, s.alerting(func(ctx context.Context, o *order.Order, in order.Conditions) error {
		if o.State().CapturedAt.IsZero() {
			supply, err := s.Desk.Supply(ctx, o)
			if err != nil {
				return err
			}
			o.Capture(charge, supply, in)
		}
		o.Recover(report, reason, in.Now)
		return nil
	}))
}

// alerting tells the operators of what a decision has brought to light, and so tells them once.
func (s *Service) alerting(decide orderdesk.Decision) orderdesk.Decision {
	return func(ctx context.Context, o *order.Order, in order.Conditions) error {
		before := o.State()
		err := decide(ctx, o, in)
		after := o.State()
		for _, change := range after.Timeline[len(before.Timeline):] {
			switch change.Event {
			case order.EventRefundFailed:
				s.Alerts.RefundFailed(ctx, after)
			case order.EventPaymentUnconfirmed:
				s.Alerts.ChargeUnconfirmed(ctx, after)
			default:
			}
		}
		if after.Overpaid() > before.Overpaid() {
			s.Alerts.Overpaid(ctx, after.PaymentID, after.Overpaid())
		}
		return err
	}
}

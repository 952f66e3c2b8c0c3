package ordering

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/flight"
)

// Payments applies to orders what payment-backend reports. Reports may come twice and in any order.
type Payments struct {
	Updater *Updater
	History *History
	Orders  orderingports.Orders
	Alerts  orderingports.OperatorAlerts

	// capturing lets a charge's event wait for the call that brings the same charge.
	capturing flight.Group[Found] `wire:"-"`
}

// Capture turns a charge into a sale, or into a refund if the order can no longer be filled.
func (s *Payments) Capture(ctx context.Context, actor access.Actor, paymentID string, charge order.Charge) (order.State, error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return order.State{}, err
	}
	captured, err := s.capturing.Share(ctx, paymentID, hasCapture(charge), func() (Found, error) {
		found, err := s.History.FindByPayment(ctx, paymentID)
		if err != nil || found.HasCapture(charge) { // Most charges are reported by the browser, the webhook and the event.
			return found, err
		}
		found.State, err = s.Updater.UpdateFound(ctx, found, s.capture(charge))
		return found, err
	})
	return captured.State, err
}

func hasCapture(charge order.Charge) func(Found) bool {
	return func(found Found) bool { return found.HasCapture(charge) }
}

// PrepareCapture is PrepareEvent for a charge. It reports whether the order has that already, as it mostly does.
func (s *Payments) PrepareCapture(ctx context.Context, actor access.Actor, paymentID string, charge order.Charge) (recorded bool, _ error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return false, err
	}
	found, err := s.capturing.Share(ctx, paymentID, hasCapture(charge), func() (Found, error) { return s.History.FindByPayment(ctx, paymentID) })
	if err != nil || found.HasCapture(charge) {
		return err == nil, err
	}
	return false, s.Updater.Pin(ctx, found)
}

// Report notes where the payment and its refund stand.
func (s *Payments) Report(ctx context.Context, actor access.Actor, paymentID string, report order.Report) error {
	found, err := s.find(ctx, actor, paymentID)
	if err == nil && !found.HasReport(report) {
		_, err = s.record(ctx, found, report)
	}
	return err
}

// PrepareEvent takes the payment's order out of the archive. It comes before OnCaptured and OnReport,
// which run in their event's transaction and so must not ask MongoDB.
func (s *Payments) PrepareEvent(ctx context.Context, actor access.Actor, paymentID string) error {
	found, err := s.find(ctx, actor, paymentID)
	if err != nil {
		return err
	}
	return s.Updater.Pin(ctx, found)
}

// OnCaptured is Capture for an event.
func (s *Payments) OnCaptured(ctx context.Context, actor access.Actor, paymentID string, charge order.Charge) error {
	found, err := s.findLive(ctx, actor, paymentID)
	if err == nil && !found.HasCapture(charge) {
		_, err = s.Updater.Update(ctx, found.Ref, s.capture(charge))
	}
	return err
}

// OnReport is Report for an event.
func (s *Payments) OnReport(ctx context.Context, actor access.Actor, paymentID string, report order.Report) error {
	found, err := s.findLive(ctx, actor, paymentID)
	if err == nil {
		_, err = s.Updater.Update(ctx, found.Ref, s.note(report))
	}
	return err
}

// Lapse releases or shortens the hold of an order whose checkout went wrong.
func (s *Payments) Lapse(ctx context.Context, actor access.Actor, orderID uuid.UUID, checkout int, reason order.Reason, age time.Duration) error {
	if err := actor.Check(access.ReportPayments); err != nil {
		return err
	}
	state, err := s.Orders.Get(ctx, orderID)
	if err != nil {
		return err
	}
	_, err = s.Updater.Update(ctx, state.Ref, func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.Lapse(checkout, reason, age, in)
		return nil
	})
	return err
}

// Recover is Capture and Report for an order that has come from a backup.
func (s *Payments) Recover(
	ctx context.Context, actor access.Actor, paymentID string, charge order.Charge, report order.Report, reason order.Reason,
) (order.State, error) {
	found, err := s.find(ctx, actor, paymentID)
	if err != nil {
		return order.State{}, err
	}
	booked, err := s.Updater.Ledger.OfPayment(ctx, paymentID)
	if err != nil || found.HasCapture(charge) && !found.Lacks(report) && found.AgreesWith(booked) {
		return found.State, err
	}
	return s.Updater.UpdateFound(ctx, found, s.alerting(func(ctx context.Context, o *order.Order, in order.Conditions) error {
		booked, err := s.Updater.Ledger.OfPayment(ctx, paymentID) // Under the order's lock, this is final.
		if err != nil {
			return err
		}
		o.AgreeWith(booked, report, reason, in.Now)
		if o.State().CapturedAt.IsZero() {
			if err := s.captureLocked(ctx, o, charge, in); err != nil {
				return err
			}
		}
		o.Recover(report, reason, in.Now)
		return nil
	}))
}

func (s *Payments) find(ctx context.Context, actor access.Actor, paymentID string) (Found, error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return Found{}, err
	}
	return s.History.FindByPayment(ctx, paymentID)
}

func (s *Payments) findLive(ctx context.Context, actor access.Actor, paymentID string) (order.State, error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return order.State{}, err
	}
	return s.Orders.GetByPaymentID(ctx, paymentID)
}

func (s *Payments) capture(charge order.Charge) Decision {
	return s.alerting(func(ctx context.Context, o *order.Order, in order.Conditions) error {
		return s.captureLocked(ctx, o, charge, in)
	})
}

func (s *Payments) captureLocked(ctx context.Context, o *order.Order, charge order.Charge, in order.Conditions) error {
	availability, err := s.Updater.availability(ctx, o)
	if err == nil {
		o.Capture(charge, availability, in)
	}
	return err
}

func (s *Payments) record(ctx context.Context, found Found, report order.Report) (order.State, error) {
	return s.Updater.UpdateFound(ctx, found, s.note(report))
}

func (s *Payments) note(report order.Report) Decision {
	return s.alerting(func(_ context.Context, o *order.Order, in order.Conditions) error {
		o.RecordReport(report, in.Now)
		return nil
	})
}

// alerting tells the operators of a problem that the decision has added to the order, and so tells them once.
func (s *Payments) alerting(decide Decision) Decision {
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

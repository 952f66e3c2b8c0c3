package ordering

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
)

// overlap covers the clocks' differences, and what was under way when the backup began.
const overlap = 10 * time.Minute

var errHasOrder = fault.Conflict("charge_has_order", "an order knows this payment: refund the order, or run recover")

// Recovery is main-backend's part in repairing what a restored backup has lost. payment-backend leads that.
type Recovery struct {
	Clock        ports.Clock
	History      *History
	Orders       orderingports.Orders
	Installation orderingports.Installation
	Payments     orderingports.PaymentBackend
	Books        orderingports.LostCharges
}

// Changes are the payments whose order has changed since a moment.
type Changes struct {
	Since      time.Time
	PaymentIDs []string
	Mark       order.PaymentMark
}

// ChangedSince takes the moment as a person typed it.
func (s *Recovery) ChangedSince(ctx context.Context, actor access.Actor, typed string) (changes Changes, err error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return changes, err
	}
	since, err := calendar.ParseBound(typed, 0, calendar.Korea.Location())
	if err != nil {
		return changes, fault.Invalid("since", "%s", err)
	}
	if since.After(s.Clock.Now()) {
		return changes, fault.Invalid("since", "is in the future: check its time zone")
	}
	changes.Since = since.Add(-overlap)
	if changes.Mark, err = s.Installation.PaymentMark(ctx); err != nil {
		return changes, err
	}
	changes.PaymentIDs, err = s.Orders.CheckedOutOrChanged(ctx, changes.Since)
	return changes, err
}

// Order returns the payment's order, wherever it is.
func (s *Recovery) Order(ctx context.Context, actor access.Actor, paymentID string) (order.State, error) {
	if err := actor.Check(access.ReportPayments); err != nil {
		return order.State{}, err
	}
	found, err := s.History.FindByPayment(ctx, paymentID)
	return found.State, err
}

// DecideCharge has a charge that no order knows refunded or marked as kept. Another system's payment is not found.
func (s *Recovery) DecideCharge(ctx context.Context, actor access.Actor, verdict orderingports.Verdict) (order.Report, error) {
	if err := actor.Check(access.ManageRefunds); err != nil {
		return order.Report{}, err
	}
	verdict.PaymentID = order.PaymentIDOf(verdict.PaymentID)
	if _, err := s.History.FindByPayment(ctx, verdict.PaymentID); !errors.Is(err, order.ErrNotFound) {
		return order.Report{}, cmp.Or(err, error(errHasOrder))
	}
	mark, err := s.Installation.PaymentMark(ctx)
	if err != nil {
		return order.Report{}, err
	}
	if !mark.Marks(verdict.PaymentID) {
		verdict.StoreID = uuid.Nil
	}
	charge, err := s.Payments.DecideCharge(ctx, verdict)
	if err != nil {
		return order.Report{}, err
	}
	return charge.Report, s.Books.ChargeDecided(ctx, charge)
}

// ReportCharge notes what has become of such a charge since the decision.
func (s *Recovery) ReportCharge(ctx context.Context, actor access.Actor, charge order.LostCharge) error {
	if err := actor.Check(access.ReportPayments); err != nil {
		return err
	}
	return s.Books.ChargeDecided(ctx, charge)
}

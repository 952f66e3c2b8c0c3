package payments

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/fault"
)

// The refusals of a confirmation.
var (
	ErrNotCompleted = fault.Conflict("payment_not_completed", "PortOne has not charged this payment")
	ErrDeclined     = fault.Conflict("payment_declined", "the payment was declined; check out again to retry")
	ErrMismatch     = fault.Conflict("payment_mismatch", "the charge does not match the order, and will be refunded")
)

// Confirm is the customer's browser saying that it has paid. Only PortOne is believed.
func (s *Capture) Confirm(ctx context.Context, customerID uuid.UUID, paymentID string) (payment.OrderStatus, error) {
	state, err := s.Payments.Get(ctx, paymentID)
	if err != nil {
		return "", err
	}
	if state.CustomerID != customerID {
		return "", fault.NotFound("payment")
	}
	result := Result{Payment: state}
	if !state.Charge.Mismatch {
		if result, err = s.findCharge(ctx, state); err != nil {
			return "", hideRejection(err)
		}
	}
	switch {
	case result.Declined:
		return "", ErrDeclined
	case !result.Payment.Charged():
		return "", ErrNotCompleted
	case result.Payment.Charge.Mismatch:
		return "", ErrMismatch
	case !state.Charged() && !result.Payment.AwaitsAcknowledgement() && result.OrderStatus == "": // Someone else recorded it, so Sync has not asked.
		return s.report(ctx, result.Payment), nil
	}
	return result.OrderStatus, nil
}

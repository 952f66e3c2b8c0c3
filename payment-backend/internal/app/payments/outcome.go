package payments

import (
	"context"
	"errors"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/window"
	"lastcall/platform/fault"
)

// Outcome is for a browser that has come back from the window without its login. It says nothing unless PortOne has just answered.
func (s *Checkout) Outcome(ctx context.Context, paymentID string) (window.Outcome, error) {
	state, err := s.Payments.Get(ctx, paymentID)
	if err != nil {
		return "", err
	}
	result, err := s.Capture.Sync(ctx, state)
	if errors.Is(err, merchant.ErrRejected) {
		return "", fault.Unavailable("portone", err) // A stranger is not told of the shop's secret.
	}
	if err != nil {
		return "", err
	}
	// Sync's copy is from before main-backend's answer, which may have cancelled the order.
	state, err = s.Payments.Get(ctx, paymentID)
	return window.OutcomeOf(state, result.Declined), err
}

package payments

import (
	"context"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
)

// ListUnconfirmed returns the payments that a webhook called paid and that PortOne cannot be asked about.
func (s *Capture) ListUnconfirmed(ctx context.Context, request page.Request) (page.List[payment.State], error) {
	return s.Payments.Unconfirmed(ctx, request)
}

// CloseUnconfirmed records what an operator has found in PortOne's console. If PortOne answers by now, its word comes first.
func (s *Capture) CloseUnconfirmed(ctx context.Context, paymentID string, finding payment.Finding) (payment.State, error) {
	state, err := s.Payments.Get(ctx, paymentID)
	if err != nil {
		return state, err
	}
	if _, err := s.Refresh(ctx, state); err != nil {
		return state, err
	}
	state, err = s.Updater.Update(ctx, paymentID, func(p *payment.Payment) error { return p.CloseUnconfirmed(finding, s.Clock.Now()) })
	if err != nil {
		return state, err
	}
	s.Log.InfoContext(ctx, "an operator closed an unconfirmed charge", "operator", finding.Operator, "payment_id", paymentID, "charged", finding.Charged)
	s.tellOrder(ctx, state, true)
	return state, nil
}

// markUnconfirmed follows a question that PortOne refused for the store's secret.
func (s *Capture) markUnconfirmed(ctx context.Context, state payment.State) error {
	if state.Evidence.Status != payment.EvidenceReported {
		return nil
	}
	state, err := s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
		p.MarkUnconfirmed(s.Clock.Now())
		return nil
	})
	if err != nil || !state.Unconfirmed() {
		return err
	}
	return s.reportNews(ctx, state)
}

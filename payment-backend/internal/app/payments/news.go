package payments

import (
	"context"
	"errors"
	"fmt"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/batch"
)

// ReportNews tells main-backend directly what it may have missed and would not ask for, such as a console refund whose event was discarded.
func (s *Capture) ReportNews(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-s.Config.ReannounceAfter)
	return batch.Drain(ctx, func(limit int) ([]payment.State, error) { return s.Due.WithNewsSince(ctx, cutOff, limit) }, s.reportNews)
}

// reportNews puts a payment that main-backend does not take behind the others.
func (s *Capture) reportNews(ctx context.Context, state payment.State) error {
	var reportErr error
	if !state.WithoutOrder() || state.Verdict != "" {
		reportErr = s.Orders.Report(ctx, state)
	}
	_, err := s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
		if reportErr == nil && !state.OwesWithoutOrder() {
			p.AcknowledgeNews(state.News.Sequence)
		} else {
			p.PostponeNews(s.Clock.Now())
		}
		return nil
	})
	if err = errors.Join(reportErr, err); err != nil {
		return fmt.Errorf("report payment %s: %w", state.ID, err)
	}
	return nil
}

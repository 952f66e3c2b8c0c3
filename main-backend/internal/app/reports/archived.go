package reports

import "context"

const ordersPerBatch = 200

// TallyArchivedOrders counts the orders that were moved to the history before tallies were kept.
func (s *Service) TallyArchivedOrders(ctx context.Context) error {
	for after := ""; ; {
		ids, err := s.Untallied.PaymentIDs(ctx, after, ordersPerBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		states, err := s.History.ByPaymentIDs(ctx, ids)
		if err != nil {
			return err
		}
		for _, state := range states {
			if err := s.Untallied.Tally(ctx, state); err != nil {
				return err
			}
		}
		after = ids[len(ids)-1]
	}
}

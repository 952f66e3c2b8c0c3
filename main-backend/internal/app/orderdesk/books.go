package orderdesk

import (
	"context"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
)

// book records what a change adds to the store's reports, on the day on which it is made.
func (d *Desk) book(ctx context.Context, ref order.Ref, effects order.Effects, in order.Conditions) (err error) {
	tallies := effects.Tally != ledger.Tally{}
	if len(effects.Ledger) == 0 && !tallies {
		return nil
	}
	latest := in.StoreDay
	if !latest.UnderWay(in.Now) {
		if latest, err = d.Days.Latest(ctx, ref.Day.StoreID); err != nil {
			return err
		}
	}
	today := latest.ReportDate(in.Now)
	if tallies {
		if err := d.Ledger.Tally(ctx, ref, today, effects.Tally); err != nil {
			return err
		}
	}
	if len(effects.Ledger) == 0 {
		return nil
	}
	for i := range effects.Ledger {
		effects.Ledger[i].RecordedOn, effects.Ledger[i].Zone = today, latest.Zone
	}
	entries, err := d.Ledger.Append(ctx, effects.Ledger)
	if err == nil {
		d.Ticks.Collect(ctx, insight.FromLedger(entries))
	}
	return err
}

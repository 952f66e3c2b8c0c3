package ordering

import (
	"context"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
)

// book records what a change adds to the store's reports, on the day on which it is made. It returns the ledger's new entries.
func (u *Updater) book(ctx context.Context, ref order.Ref, effects order.Effects, in order.Conditions) (_ []ledger.Entry, err error) {
	tallies := effects.Tally != ledger.Tally{}
	if len(effects.Ledger) == 0 && !tallies {
		return nil, nil
	}
	latest := in.StoreDay
	if !latest.UnderWay(in.Now) {
		if latest, err = u.Days.Latest(ctx, ref.Day.StoreID); err != nil {
			return nil, err
		}
	}
	today := latest.ReportDate(in.Now)
	if tallies {
		if err := u.Ledger.Tally(ctx, ref, today, effects.Tally); err != nil {
			return nil, err
		}
	}
	if len(effects.Ledger) == 0 {
		return nil, nil
	}
	for i := range effects.Ledger {
		effects.Ledger[i].RecordedOn, effects.Ledger[i].Zone = today, latest.Zone
	}
	return u.Ledger.Append(ctx, effects.Ledger)
}

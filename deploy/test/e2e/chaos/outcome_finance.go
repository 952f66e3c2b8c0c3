package chaos

import (
	"context"
	"slices"
	"time"

	"lastcall/deploy/local/devstack/api"
)

// finances are the marketplace's books once the weeks have passed, and PortOne's transfers.
type finances struct {
	// earnings and statements are by store. Statements and months have the oldest first.
	earnings   map[string]api.Earnings
	statements map[string][]api.Statement
	transfers  []api.Transfer
	months     []api.Month
}

// judgeFinances makes one reading.
func (m *market) judgeFinances(ctx context.Context) (Report, error) {
	const longestPayoutWait = 5 * time.Minute
	if err := m.sandbox.Advance(ctx, longestPayoutWait); err != nil {
		return Report{}, err
	}
	final, err := m.readMoney(ctx)
	if err == nil {
		err = final.readFinances(ctx, m)
	}
	if err != nil {
		return Report{}, err
	}
	told := m.told()
	found := checkFinances(told, final)
	if len(found) == 0 { // A month's close asks the gateway about every payment, so it waits until all else holds.
		if final.months, err = m.closeMonths(ctx); err != nil {
			return Report{}, err
		}
		found = checkMonths(told, final)
	}
	return Report{Counts: count(told, final), Violations: found}, m.doPeoplesPart(ctx, final)
}

func (f *finances) readFinances(ctx context.Context, m *market) (err error) {
	f.earnings, f.statements = map[string]api.Earnings{}, map[string][]api.Statement{}
	for _, s := range m.shops {
		if f.earnings[s.id], err = s.seller.Earnings(ctx, s.id); err != nil {
			return err
		}
		if f.statements[s.id], err = s.seller.Statements(ctx, s.id); err != nil {
			return err
		}
		slices.Reverse(f.statements[s.id])
	}
	f.transfers, err = m.sandbox.Transfers(ctx)
	return err
}

func (m *market) closeMonths(ctx context.Context) (months []api.Month, _ error) {
	now, err := m.sandbox.Now(ctx)
	if err != nil {
		return nil, err
	}
	opened := m.openedAt.Add(-day).In(korea) // The gateway's clock is up to a day behind.
	for first := time.Date(opened.Year(), opened.Month(), 1, 0, 0, 0, 0, korea); first.Before(now); first = first.AddDate(0, 1, 0) {
		month, err := m.operator.Month(ctx, first.Format("2006-01"))
		if err != nil {
			return nil, err
		}
		months = append(months, month)
	}
	return months, nil
}

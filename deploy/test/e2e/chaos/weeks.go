package chaos

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const (
	day = 24 * time.Hour
	// statementDelay is from an order's end until its sale enters a statement.
	statementDelay = 3 * day
	// nudge moves business time on at each look, since the waits between two tries at a payout are counted in it.
	nudge = 10 * time.Second
)

var korea = time.FixedZone("KST", 9*60*60)

// passWeek ends the shops' day, and goes on to the Monday that brings its statements. The blows fall while those are issued and paid.
func (m *market) passWeek(ctx context.Context, week int, blows []blow, say func(string, ...any)) error {
	if err := m.passToNoonAfter(ctx, m.lastNoon.Add(day/2)); err != nil {
		return err
	}
	if err := m.awaitShops(ctx, "its orders to end", hasNoOpenOrder); err != nil {
		return err
	}
	now, err := m.sandbox.Now(ctx)
	if err != nil {
		return err
	}
	// The latency keeps transfers under way for long enough to be hit.
	trouble := api.Faults{LatencyMS: 100, LoseTransferReplies: len(m.shops) / 4, FailPayouts: max(3, len(m.shops)/8)}
	if err := m.sandbox.SetMerchantFaults(ctx, m.account, trouble); err != nil {
		return err
	}
	monday := mondayAfter(now.Add(statementDelay))
	if err := m.passToNoonAfter(ctx, monday); err != nil {
		return err
	}
	say("week %d: it is Monday, %s", week, monday.Format(time.DateOnly))

	running, runningCtx := errgroup.WithContext(ctx)
	running.Go(func() error { return inflict(runningCtx, blows, m.paid.Load, say) })
	running.Go(func() error { return m.spendMonday(runningCtx, week, monday) })
	if err := running.Wait(); err != nil {
		return err
	}
	return m.sandbox.SetMerchantFaults(ctx, m.account, api.Faults{})
}

func (m *market) spendMonday(ctx context.Context, week int, monday time.Time) error {
	sunday := monday.Add(-day).Format(time.DateOnly)
	err := m.awaitShops(ctx, "its statement and its transfer", func(ctx context.Context, s *shop) (bool, error) { return s.readStatements(ctx, sunday) })
	if err != nil {
		return err
	}
	if err := m.sandbox.RunPayouts(ctx); err != nil {
		return err
	}
	if err := m.dealWithFailedPayouts(ctx); err != nil {
		return err
	}
	return m.eachShop(ctx, func(ctx context.Context, s *shop) error { return m.dealAt(ctx, s, week) })
}

func mondayAfter(at time.Time) time.Time {
	at = at.In(korea)
	return time.Date(at.Year(), at.Month(), at.Day()+7-(int(at.Weekday())+6)%7, 0, 0, 0, 0, korea)
}

// passToNoonAfter moves the clock to the time of day at which the shops were opened.
func (m *market) passToNoonAfter(ctx context.Context, at time.Time) error {
	for m.lastNoon.Before(at) {
		m.lastNoon = m.lastNoon.Add(day)
	}
	now, err := m.sandbox.Now(ctx)
	if err != nil {
		return err
	}
	return m.sandbox.Advance(ctx, m.lastNoon.Sub(now))
}

func hasNoOpenOrder(ctx context.Context, s *shop) (bool, error) {
	open, err := s.seller.StoreOrders(ctx, s.id, api.Held, api.Paid, api.Accepted)
	return len(open) == 0, err
}

// readStatements reports whether the shop has all up to the Sunday, with nothing left to send.
func (s *shop) readStatements(ctx context.Context, sunday string) (bool, error) {
	earnings, err := s.seller.Earnings(ctx, s.id)
	if err != nil {
		return false, err
	}
	statements, err := s.seller.Statements(ctx, s.id)
	if err != nil {
		return false, err
	}
	s.statementsRead = append(s.statementsRead, statements...)
	billed := earnings.Carried == 0 || len(statements) > 0 && statements[0].To == sunday
	return earnings.Upcoming == 0 && billed && !slices.ContainsFunc(statements, isUnsent), nil
}

func isUnsent(s api.Statement) bool { return s.Status == "pending" }

// awaitShops looks at each shop until it is ready.
func (m *market) awaitShops(ctx context.Context, what string, isReady func(context.Context, *shop) (bool, error)) error {
	deadline := time.Now().Add(m.plan.Patience)
	for _, s := range m.shops {
		for {
			var ready bool
			err := m.asker.insist(ctx, func(ctx context.Context) (err error) {
				ready, err = isReady(ctx, s)
				return err
			})
			if err != nil {
				return err
			}
			if ready {
				break
			}
			if time.Now().After(deadline) {
				return fmt.Errorf("store %s has waited %s for %s", s.id, m.plan.Patience, what)
			}
			if err := m.sandbox.Advance(ctx, nudge); err != nil {
				return err
			}
			if err := pause(ctx, retryPause); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *market) eachShop(ctx context.Context, do func(context.Context, *shop) error) error {
	all, ctx := errgroup.WithContext(ctx)
	all.SetLimit(buyersAtOnce)
	for _, s := range m.shops {
		all.Go(func() error { return do(ctx, s) })
	}
	return all.Wait()
}

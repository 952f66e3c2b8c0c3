package chaos

import (
	"context"
	"time"
)

// The clock stops this short of a deadline, so that trade runs into it.
const approach = 1500 * time.Millisecond

// byDay runs what would be unclear if the clock jumped in its middle. At night it does nothing.
func (m *market) byDay(act func() error) error {
	if !m.daytime.TryRLock() {
		return nil
	}
	defer m.daytime.RUnlock()
	return act()
}

// passNight takes the trade through the end of pickups, the closing time and a midnight in Korea, to a later noon.
// The nights end in turn on the next day, on a Monday with statements, and on the first of a month.
func (m *market) passNight(ctx context.Context, night int, say func(string, ...any)) error {
	m.daytime.Lock()
	defer m.daytime.Unlock()
	closes := m.localTime(m.lastNoon, 19).In(korea)
	midnight := []time.Time{
		time.Date(closes.Year(), closes.Month(), closes.Day()+1, 0, 0, 0, 0, korea),
		mondayAfter(closes.Add(statementDelay)),
		time.Date(closes.Year(), closes.Month()+1, 1, 0, 0, 0, 0, korea),
	}[night%3]
	say("night %d: the shops close, and it becomes %s in Korea", night+1, midnight.Format(time.DateOnly))
	for _, deadline := range []time.Time{m.localTime(m.lastNoon, 18), closes, midnight} {
		now, err := m.sandbox.Now(ctx)
		if err == nil {
			err = m.sandbox.Advance(ctx, max(time.Second, deadline.Sub(now)-approach))
		}
		if err == nil {
			err = pause(ctx, 2*approach)
		}
		if err != nil {
			return err
		}
	}
	return m.passToOpenShops(ctx, midnight.Add(time.Minute))
}

// passToOpenShops goes to the next noon after that moment, and waits until every shop has opened.
func (m *market) passToOpenShops(ctx context.Context, after time.Time) error {
	if err := m.passToNoonAfter(ctx, after); err != nil {
		return err
	}
	return m.awaitShops(ctx, "its day to open", func(ctx context.Context, s *shop) (bool, error) {
		dashboard, err := s.seller.Dashboard(ctx, s.id)
		return dashboard.BusinessDate == m.today(), err
	})
}

// localTime is an hour of that day at the shops.
func (m *market) localTime(on time.Time, hour int) time.Time {
	on = on.In(m.zone)
	return time.Date(on.Year(), on.Month(), on.Day(), hour, 0, 0, 0, m.zone)
}

// today is the business date. It is read by day, or while nobody acts.
func (m *market) today() string { return m.lastNoon.In(m.zone).Format(time.DateOnly) }

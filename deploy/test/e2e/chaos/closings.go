package chaos

import (
	"context"
	"time"
)

// closeShop lets buyers keep coming until the closing is confirmed.
func (m *market) closeShop(ctx context.Context, counter int, s *shop) error {
	m.mu.Lock()
	next, end := shopsOpen+m.closings, len(m.shops)-1
	if next < end {
		m.closings++
	}
	m.mu.Unlock()
	if next == end {
		return nil
	}
	askedAt := time.Now()
	if !m.closesByWithdrawal(s) {
		if err := m.insistAt(ctx, s, func(ctx context.Context) error { return s.seller.CloseStore(ctx, s.id, "out of food") }); err != nil {
			return err
		}
		m.replaceShop(counter, s, m.shops[next], closing{askedAt: askedAt, confirmedAt: time.Now()})
		return nil
	}
	s.departures.Add(1)
	defer s.returns.Add(1)
	if err := m.withdraw(ctx, s.seller); err != nil {
		return err
	}
	m.replaceShop(counter, s, m.shops[next], closing{askedAt: askedAt, confirmedAt: time.Now(), byWithdrawal: true})
	if err := pause(ctx, time.Second); err != nil { // Its orders are cancelled while the seller is away.
		return err
	}
	return m.comeBack(ctx, s)
}

func (m *market) replaceShop(counter int, closed, next *shop, c closing) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if closed.closing.askedAt.IsZero() || c.askedAt.Before(closed.closing.askedAt) { // Two turns may close one shop.
		closed.closing, closed.closedOn = c, m.today()
	}
	m.counters[counter] = next
}

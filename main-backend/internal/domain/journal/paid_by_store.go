package journal

import (
	"fmt"
	"time"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/fault"
)

// PaidByStore returns the part of the refunds by hand that the store has paid itself.
func (p *Payment) PaidByStore() money.KRW { return p.total(SettledByStore) }

// SetPaidByStore takes that part as a total, so a repeat books nothing and a lower one corrects a mistake. The marketplace has paid the rest.
func (p *Payment) SetPaidByStore(o order.State, total money.KRW, operator string, now time.Time) error {
	if total < 0 {
		return fault.Invalid("amount", "must not be negative")
	}
	if total > o.Refund.SettledOutside {
		return fault.Conflict("amount_changed", fmt.Sprintf("%d won have been settled by hand", o.Refund.SettledOutside))
	}
	p.Import(o)
	p.begin(o)
	s := p.reach(standingOf(o), o.TaxFreeTotal(), now)
	rest := s.settled + s.settledByStore - total
	p.head.Operator = operator

	// The part that falls comes first, so that no entry shows the customer as paid twice.
	s.settled = min(s.settled, rest)
	p.book(SettledOutside, s.settled, s, now)
	s.settledByStore = total
	p.book(SettledByStore, s.settledByStore, s, now)
	s.settled = rest
	p.book(SettledOutside, s.settled, s, now)
	return nil
}

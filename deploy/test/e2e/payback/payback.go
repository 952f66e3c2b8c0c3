// Package payback works out, from what people did, how much of a charge must come back to the customer.
// The harness and the chaos run both judge by it. It shares no code with the services, and reads none of their totals.
package payback

// Story is what people did about one charge. It is told in the order in which they did it.
type Story struct {
	// units is the price of the units that were refunded, and whole says that the customer gets nothing for the charge.
	units int64
	whole bool
	// failed is what had been asked for when a refund was last seen to have failed.
	failed int64
	// A console refund either is a gift on top of what was asked for, or pays a failed refund.
	gifts, paidInConsole int64
	byHand               int64
}

// RefundUnits is a seller or an operator refunding units of that price.
func (s *Story) RefundUnits(price int64) { s.units += price }

// RefundAll is the order being cancelled, not sold, or refunded as a whole.
func (s *Story) RefundAll() { s.whole = true }

// Fail is a person seeing that the refund has failed.
func (s *Story) Fail(charged int64) { s.failed = s.asked(charged) }

// RefundInConsole is a seller refunding at the gateway. It pays what a failed refund still owes, and the rest is a gift.
// throughAPI is what the gateway had paid back by then because Lastcall asked.
func (s *Story) RefundInConsole(amount int64, throughAPI int64) {
	pays := min(amount, max(0, s.failed-throughAPI-s.paidInConsole-s.byHand))
	s.paidInConsole += pays
	s.gifts += amount - pays
}

// Settle is an operator paying by hand.
func (s *Story) Settle(amount int64) { s.byHand += amount }

// InConsole is all that was refunded there.
func (s *Story) InConsole() int64 { return s.gifts + s.paidInConsole }

// Due is exactly what must come back.
func (s *Story) Due(charged int64) int64 { return min(charged, s.asked(charged)+s.gifts) }

// CameBack is what has, given all that the gateway has refunded.
func (s *Story) CameBack(refunded int64) int64 { return refunded + s.byHand }

func (s *Story) asked(charged int64) int64 {
	if s.whole {
		return charged
	}
	return s.units
}

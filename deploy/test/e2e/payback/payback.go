// Package payback works out, from what people did, how much of a charge must come back to the customer.
// The harness and the chaos run both judge by it. It shares no code with the services, and reads none of their totals.
package payback

import "maps"

// Story is what people did about one charge. It is told in the order in which they did it.
type Story struct {
	// onLines is what was refunded on each product's line, and amounts what named no line.
	onLines map[string]int64
	amounts int64
	// whole says that the customer gets nothing for the charge.
	whole bool
	// failed is what had been asked for when a refund was last seen to have failed.
	failed int64
	// A console refund either is a gift on top of what was asked for, or pays a failed refund.
	gifts, paidInConsole int64
	byHand               int64
}

// Line is what a customer has paid for one product.
type Line struct {
	ProductID string
	Total     int64
}

// RefundOnLine is a seller or an operator refunding units of that price, or an amount that names the line.
func (s *Story) RefundOnLine(line Line, amount int64) {
	onLines := map[string]int64{} // A copy of the story must not change.
	maps.Copy(onLines, s.onLines)
	onLines[line.ProductID] = min(line.Total, onLines[line.ProductID]+amount)
	s.onLines = onLines
}

// Recall is the line's product being recalled.
func (s *Story) Recall(line Line) { s.RefundOnLine(line, line.Total) }

// RefundAmount is a refund that names no line.
func (s *Story) RefundAmount(amount int64) { s.amounts += amount }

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

// ByHand is all that operators have paid.
func (s *Story) ByHand() int64 { return s.byHand }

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
	asked := s.amounts
	for _, amount := range s.onLines {
		asked += amount
	}
	return min(charged, asked)
}

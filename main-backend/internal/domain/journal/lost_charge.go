package journal

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
)

// FollowLost books a charge that no order knows. One that the store keeps is a taxable sale without a fee, unless the entries know better.
func (p *Payment) FollowLost(charge order.LostCharge, now time.Time) {
	if len(p.entries) == 0 {
		p.head = Entry{Reference: charge.PaymentID, StoreID: charge.StoreID, OnMarketplace: charge.OnMarketplace}
	} else if charge.Kept && p.head.OrderID == uuid.Nil && p.head.StoreID != charge.StoreID {
		p.takeBack(now)
		p.head.StoreID = charge.StoreID
	}
	booked := Sum(p.entries...)
	wanted := standing{ // Reports may come in any order, so no total falls.
		sold: charge.Kept, charged: charge.Charged, covered: booked.Covered, exempt: booked.Exempt,
		refunds:  max(booked.Refunds, min(charge.RefundTotal, charge.Charged)),
		paidBack: max(p.total(PaidBack), charge.Refunded), settled: max(p.total(SettledOutside)+p.PaidByStore(), charge.SettledOutside),
	}
	if len(p.entries) > 0 {
		wanted.fee = Sum(p.entries[0]).Fee
	}
	p.reach(wanted, 0, now)
}

// takeBack corrects the entries since the payment was last given to a store.
func (p *Payment) takeBack(at time.Time) {
	first := len(p.entries)
	for first > 0 && p.entries[first-1].StoreID == p.head.StoreID {
		first--
	}
	for _, e := range p.entries[first:] {
		e.Corrects, e.Number, e.BookedAt = e.Number, len(p.entries)+1, at
		e.Amount, e.Postings, e.Turnover = -e.Amount, Postings{}.plus(e.Postings, -1), Turnover{VAT: -e.VAT, Exempt: -e.Exempt}
		p.entries = append(p.entries, e)
	}
}

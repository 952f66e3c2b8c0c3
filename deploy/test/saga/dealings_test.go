package saga

import "time"

// dealings is the model of the store: what its seller and the operators have done. It reads nothing of the journal.
type dealings struct {
	rate                  rate
	sellsOnTheMarketplace bool
	suspended             bool
	// underWay are the payouts that were being sent when the suspension came, and that it cannot stop.
	underWay map[string]bool
	// transferred has the dates that PortOne has had a transfer for.
	transferred map[string]bool
	// paidByHand is by payout. billsPaid is less the payments that were taken back.
	paidByHand map[string]int64
	billsPaid  int64
	// stated has, for each week that has ended, what the statements up to it must add up to.
	stated []worth
}

func newDealings() dealings {
	return dealings{underWay: map[string]bool{}, transferred: map[string]bool{}, paidByHand: map[string]int64{}}
}

type rate struct{ basisPoints, fixed int64 }

// feeKept is the marketplace's share of an order of which that much has not gone back.
func (r rate) feeKept(kept int64) int64 {
	return min(total, total*r.basisPoints/10_000+r.fixed) * kept / total
}

// worth is what some orders come to.
type worth struct {
	// kept is what customers paid, less what they got back or are still owed. ownKept is the part that they paid into the shop's own account.
	kept, ownKept int64
	// stayed in the shop's own account. It is above ownKept by what the marketplace has paid back in the shop's place,
	// and below it by what the shop has paid back in the marketplace's.
	stayed int64
	fees   int64
	// covered are the refunds that the marketplace bears.
	covered int64
}

func (w worth) plus(v worth) worth {
	return worth{kept: w.kept + v.kept, ownKept: w.ownKept + v.ownKept, stayed: w.stayed + v.stayed, fees: w.fees + v.fees, covered: w.covered + v.covered}
}

func (s *system) worthOf(kept, atGateway int64) worth {
	w := worth{kept: kept, fees: s.rate.feeKept(kept + s.covered), covered: s.covered, stayed: -s.transferredByStore}
	if !s.onMarketplace { // What a shop has paid twice on its own account is between it and its customer.
		w.ownKept, w.stayed = kept, max(kept, atGateway-s.transferredByStore)
	}
	return w
}

// worthAsShown goes by what the order shows, since the books cannot know of money before it does.
func (s *system) worthAsShown() worth {
	order := s.main.Order()
	if order.CapturedAt.IsZero() {
		return worth{}
	}
	return s.worthOf(int64(order.Charged-order.Refund.Total), int64(order.Charged-order.Refund.Refunded-order.Refund.Owed()))
}

// worthAtTheEnd goes by PortOne and by what people did.
func (s *system) worthAtTheEnd() worth {
	return s.worthOf(max(0, s.charged-s.paidBack()), s.charged-s.gateway.RefundedByLastcall()-s.gateway.RefundedInConsole())
}

func (s *shop) sum(of func(*system) worth) (all worth) {
	for _, order := range s.orders {
		all = all.plus(of(order))
	}
	return all
}

// dueBy adds up the orders that have ended by then and have no complaint, a sale three days before.
func (s *shop) dueBy(weekEnd time.Time) worth {
	return s.sum(func(o *system) worth {
		if order := o.main.Order(); order.Status.Open() || order.Disputed() || order.BecameSale() && !order.EndedAt.Add(3*day).Before(weekEnd) {
			return worth{}
		}
		return o.worthAsShown()
	})
}

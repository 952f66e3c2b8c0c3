package saga

const (
	unitPrice = int64(6930)
	ordered   = 6
	offered   = 8
	total     = ordered * unitPrice
)

// story is the model: what each person has done, and what the customer and the shelf may expect from that.
// It reads none of the services' totals.
type story struct {
	charged int64
	// heardOfCharge is whether a signed webhook has told Lastcall of it.
	heardOfCharge bool
	// refundsNoShows is the store's policy when the order was placed.
	refundsNoShows bool
	// rate is the commission then, and onMarketplace the seller's choice at the first checkout.
	rate          rate
	onMarketplace bool

	refundedUnits int
	// Amounts were refunded with or without naming the line. covered is the part of them that the marketplace bears.
	onTheLine, onTheOrder, covered int64
	recalled                       bool
	// complaint is the kind of the latest. One that the shop has not reacted to can be closed only by an operator.
	complaint     string
	needsOperator bool
	// wholeOrder is whether everything goes back.
	wholeOrder bool
	// received is what the last request that has reached payment-backend asked for, and failed the same for the last failure.
	received, failed int64

	// A console refund pays a failed refund, or else is extra.
	consoleForFailed, consoleExtra int64
	// transferredByStore is the part of transferred that came from the shop's own pocket.
	transferred, transferredByStore int64
	// paidTwice is what people have paid by hand for something that was paid already.
	paidTwice int64
	// racing is what console refunds have paid while one of Lastcall's was under way for the same debt.
	racing int64

	// unitsGone can no longer be sold, whatever becomes of the order.
	unitsGone     int
	soldElsewhere int
	// addedByTill is below zero if a till has found fewer units than were on sale.
	addedByTill int
	// someoneWaits for one unit, which is theirs from the moment that one is free.
	someoneWaits bool
}

// asked is what people have asked Lastcall to pay back.
func (s *story) asked() int64 {
	if s.wholeOrder {
		return s.charged
	}
	return min(total, min(total, int64(s.refundedUnits)*unitPrice+s.onTheLine)+s.onTheOrder)
}

// due is what must come back to the customer.
func (s *story) due() int64 { return min(s.charged, s.asked()+s.consoleExtra) }

// paidForRequests adds to Lastcall's own refunds what people have paid in their place.
func (s *story) paidForRequests(byLastcall int64) int64 {
	return byLastcall + s.consoleForFailed + s.transferred - s.paidTwice
}

func (s *story) refundInConsole(amount, byLastcall, underWay int64) {
	forFailed := max(0, min(amount, s.failed-s.paidForRequests(byLastcall)))
	s.consoleForFailed += forFailed
	s.consoleExtra += amount - forFailed
	if underWay > 0 {
		s.racing += forFailed
	}
}

// notePaidTwice follows each payment that Lastcall did not decide on alone.
func (s *story) notePaidTwice(byLastcall int64) {
	s.paidTwice += max(0, s.paidForRequests(byLastcall)-s.received)
}

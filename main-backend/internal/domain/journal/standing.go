package journal

import (
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// standing is a payment's running totals. Each account's amount follows from them, and an entry is the difference between two standings.
// So the parts add up whatever the rounding, and news that comes twice books nothing.
type standing struct {
	onMarketplace, sold bool
	charged, fee        money.KRW
	// refunds is all that is to go back, and exempt the part of the rest that has no VAT.
	refunds, exempt money.KRW
	// covered is the part of refunds that the marketplace bears.
	covered                           money.KRW
	paidBack, settled, settledByStore money.KRW
}

func standingOf(o order.State) standing {
	return standing{
		onMarketplace: o.OnMarketplace, sold: o.BecameSale(), charged: o.Charged, fee: o.Fee,
		refunds: o.Refund.Total, covered: o.Refund.Covered, exempt: o.Tax().TaxFree, paidBack: o.Refund.Refunded, settled: o.Refund.SettledOutside,
	}
}

// kept is what the customer has paid for.
func (s standing) kept() money.KRW {
	if !s.sold {
		return 0
	}
	return s.charged - s.refunds
}

func (s standing) postings() Postings {
	kept, atGateway := s.kept(), s.charged-s.paidBack-s.settledByStore
	fee := commission.Kept(s.fee, s.charged, s.charged-kept-s.covered)
	p := Postings{Bank: -s.settled, Customers: kept + s.settled - atGateway, Fees: fee.VAT() - fee, FeeVAT: -fee.VAT(), Covered: s.covered}
	if s.onMarketplace {
		// What the store has paid in its place is still on the marketplace's account, and is owed to the store.
		p.Gateway, p.Store = atGateway+s.settledByStore, fee-kept-s.covered-s.settledByStore
		return p
	}
	// The store is charged only for money that it has. What was paid twice is the customer's to give back.
	charged := max(0, min(s.settled, atGateway-kept))
	p.StoreGateway, p.StoreTakings, p.Store = atGateway, -kept-charged, fee+charged-s.covered
	return p
}

func (s standing) turnover() Turnover {
	exempt := min(s.exempt, s.kept())
	return Turnover{VAT: (s.kept() - exempt).VAT(), Exempt: exempt}
}

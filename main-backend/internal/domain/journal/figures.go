package journal

import "lastcall/main-backend/internal/domain/money"

// Figures sum some entries up, as a statement or a month shows them.
type Figures struct {
	// OwnSales and OwnRefunds are the parts of Sales and Refunds that were on the store's own account.
	Sales, Refunds       money.KRW
	OwnSales, OwnRefunds money.KRW
	// SupplyValue, VAT and Exempt add up to Sales less Refunds.
	SupplyValue, VAT, Exempt money.KRW
	// Fee includes FeeVAT.
	Fee, FeeVAT money.KRW
	// Settled is what the marketplace has paid customers by hand, for payments on the store's own account,
	// less what the store has paid them for payments on the marketplace's.
	Settled money.KRW
	// Covered is the part of Refunds that the marketplace bears, and so credits to the store.
	Covered money.KRW
	Unsold  money.KRW
	Payouts money.KRW
	// Received is what the store has paid the marketplace.
	Received money.KRW
	// Balance is by how much the marketplace's debt to the store has grown.
	Balance money.KRW
}

// Sum returns the figures of the entries.
func Sum(entries ...Entry) Figures { return Figures{}.With(entries...) }

// With adds entries. One may also be the sum of several that have the same kind and account.
func (f Figures) With(entries ...Entry) Figures {
	for _, e := range entries {
		f.add(e)
	}
	f.SupplyValue = f.Sales - f.Refunds - f.VAT - f.Exempt
	return f
}

func (f *Figures) add(e Entry) {
	own := e.Amount
	if e.OnMarketplace {
		own = 0
	}
	switch e.Kind {
	case Sale:
		f.Sales, f.OwnSales = f.Sales+e.Amount, f.OwnSales+own
	case Refund:
		f.Refunds, f.OwnRefunds = f.Refunds+e.Amount, f.OwnRefunds+own
	case Unsold:
		f.Unsold += e.Amount
	case Payout, PayoutByHand:
		f.Payouts += e.Amount
	case StorePayment:
		f.Received += e.Amount
	case PaidBack, SettledOutside, SettledByStore:
		f.Settled += e.Store
	case Transfer:
	}
	f.VAT, f.Exempt = f.VAT+e.VAT, f.Exempt+e.Exempt
	f.Fee, f.FeeVAT = f.Fee-e.Fees-e.FeeVAT, f.FeeVAT-e.FeeVAT
	f.Covered += e.Covered
	f.Balance -= e.Store + e.Transfers
}

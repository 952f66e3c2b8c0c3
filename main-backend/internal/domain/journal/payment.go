package journal

import (
	"slices"
	"time"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// Payment adds to the entries of one payment.
type Payment struct {
	// head has what all of them share.
	head    Entry
	entries []Entry
	stored  int
}

// OpenPayment takes the entries that the payment has, in their order.
func OpenPayment(stored []Entry) *Payment {
	p := &Payment{entries: slices.Clip(stored), stored: len(stored)}
	if len(stored) > 0 {
		last := stored[len(stored)-1]
		p.head = Entry{Reference: last.Reference, StoreID: last.StoreID, OrderID: last.OrderID, OnMarketplace: last.OnMarketplace, Imported: last.Imported}
	}
	return p
}

// NewEntries returns those that have been added.
func (p *Payment) NewEntries() []Entry { return p.entries[p.stored:] }

// MovesMoney reports whether a change of an order may need an entry.
func MovesMoney(before, after order.State) bool {
	return !after.CapturedAt.IsZero() && (before.CapturedAt.IsZero() || standingOf(before) != standingOf(after))
}

// Follow books whatever the order has and the entries lack.
func (p *Payment) Follow(o order.State, now time.Time) {
	p.begin(o)
	p.reach(standingOf(o), o.TaxFreeTotal(), now)
}

// Import gives a payment from before the journal its entries, on the days of its timeline. It leaves any other alone.
func (p *Payment) Import(o order.State) {
	if len(p.entries) > 0 || o.CapturedAt.IsZero() || o.OnMarketplace || o.Fee > 0 {
		return
	}
	p.begin(o)
	p.head.Imported = true
	final := standingOf(o)
	final.settledByStore = final.settled
	at, then := o.CapturedAt, standing{sold: final.sold, charged: final.charged, exempt: o.TaxFreeTotal()}
	p.reach(then, o.TaxFreeTotal(), at)
	for _, change := range o.Timeline {
		if change.Amount == 0 {
			continue
		}
		if change.At.After(at) {
			at = change.At
		}
		then.refunds = max(then.refunds, min(change.Amount, final.refunds))
		if change.Event == order.EventRefundCompleted {
			then.paidBack = max(then.paidBack, min(change.Amount, final.paidBack))
			then.settledByStore = max(then.settledByStore, min(change.Amount-then.paidBack, final.settled))
		}
		p.reach(then, 0, at)
	}
	p.reach(final, 0, at)
}

func (p *Payment) begin(o order.State) {
	if len(p.entries) == 0 {
		p.head = Entry{Reference: o.PaymentID, StoreID: o.Day.StoreID, OrderID: o.ID, OnMarketplace: o.OnMarketplace}
	}
}

// reach takes one total after the other to where it is wanted, so that each kind of movement gets an entry of its own.
// It returns where they stand then.
func (p *Payment) reach(wanted standing, exemptAtSale money.KRW, at time.Time) standing {
	now := standing{
		onMarketplace: p.head.OnMarketplace, sold: wanted.sold, charged: wanted.charged, fee: wanted.fee, exempt: exemptAtSale,
		paidBack: p.total(PaidBack), settled: p.total(SettledOutside), settledByStore: p.total(SettledByStore),
	}
	switch {
	case p.total(Sale)+p.total(Unsold) > 0:
		now.sold = p.total(Sale) > 0
	case now.sold:
		p.book(Sale, now.charged, now, at)
	default:
		p.book(Unsold, now.charged, now, at)
	}
	if now.sold {
		now.refunds, now.exempt, now.covered = wanted.refunds, wanted.exempt, wanted.covered
		p.book(Refund, now.refunds, now, at)
	}
	now.paidBack = wanted.paidBack
	p.book(PaidBack, now.paidBack, now, at)
	now.settledByStore = max(now.settledByStore, wanted.settledByStore)
	p.book(SettledByStore, now.settledByStore, now, at)
	now.settled = max(0, wanted.settled-now.settledByStore)
	p.book(SettledOutside, now.settled, now, at)
	return now
}

// book adds the entry that brings the kind to its total and the accounts to the standing, unless they are there.
func (p *Payment) book(kind Kind, total money.KRW, s standing, at time.Time) {
	e := p.head
	e.Number, e.Kind, e.BookedAt, e.Amount, e.Postings, e.Turnover = len(p.entries)+1, kind, at, total-p.total(kind), s.postings(), s.turnover()
	for _, earlier := range p.entries {
		e.Postings, e.VAT, e.Exempt = e.plus(earlier.Postings, -1), e.VAT-earlier.VAT, e.Exempt-earlier.Exempt
		if e.Amount < 0 && earlier.Kind == kind || e.Amount >= 0 && kind == Refund && earlier.Kind == Sale {
			e.Corrects = earlier.Number
		}
	}
	if e.Amount != 0 || e.Postings != (Postings{}) || e.Turnover != (Turnover{}) {
		p.entries = append(p.entries, e)
	}
}

func (p *Payment) total(kind Kind) (total money.KRW) {
	for _, e := range p.entries {
		if e.Kind == kind {
			total += e.Amount
		}
	}
	return total
}

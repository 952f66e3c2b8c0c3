package closing

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/money"
)

// moved is some money of one payment: what of it is in the span, and all of it.
type moved struct{ within, ever money.KRW }

func (m *moved) add(span Span, at time.Time, amount money.KRW) {
	if m.ever += amount; span.Has(at) {
		m.within += amount
	}
}

// causeAgainst says why the journal's amount within the span is not PortOne's.
func (m moved) causeAgainst(portOne moved) Cause {
	switch {
	case m.ever == portOne.ever:
		return AcrossMidnight
	case m.ever < portOne.ever:
		return NotBooked
	}
	return Unknown
}

// Concerns reports whether either side has moved some of the payment's money in the span.
func (c *Comparison) Concerns(book audit.Book, entries []journal.Entry) bool {
	charged, refunded := c.atPortOne(book.Gateway)
	return charged.within != 0 || refunded.within != 0 || slices.ContainsFunc(entries, func(e journal.Entry) bool { return c.Span.Has(e.BookedAt) })
}

// AddPayment compares one payment, given all its entries.
func (c *Comparison) AddPayment(book audit.Book, entries []journal.Entry) {
	var charged, decided, paidBack, settled moved
	about := Difference{StoreID: book.StoreID, Reference: book.PaymentID}
	for _, e := range entries {
		about.StoreID = e.StoreID
		switch e.Kind {
		case journal.Sale:
			charged.add(c.Span, e.BookedAt, e.Amount)
		case journal.Unsold:
			charged.add(c.Span, e.BookedAt, e.Amount)
			decided.add(c.Span, e.BookedAt, e.Amount)
		case journal.Refund:
			decided.add(c.Span, e.BookedAt, e.Amount)
		case journal.PaidBack:
			paidBack.add(c.Span, e.BookedAt, e.Amount)
		default:
			settled.add(c.Span, e.BookedAt, e.Amount)
		}
	}
	if book.Gateway == nil {
		c.noteUnchecked(about.StoreID, Charges, book.Erased, charged.within)
		c.noteUnchecked(about.StoreID, Refunds, book.Erased, decided.within)
		return
	}

	chargedThere, refundedThere := c.atPortOne(book.Gateway)
	c.PortOne[Charges] += chargedThere.within
	c.PortOne[Refunds] += refundedThere.within
	c.note(about, Charges, charged.causeAgainst(chargedThere), charged.within-chargedThere.within)
	c.note(about, Refunds, paidBack.causeAgainst(refundedThere), paidBack.within-refundedThere.within)
	c.note(about, Refunds, SettledOutside, settled.within)
	owed := decided.within - paidBack.within - settled.within
	c.note(about, Refunds, RefundOwed, max(0, owed))
	c.note(about, Refunds, RefundOwedBefore, min(0, owed))
}

func (c *Comparison) atPortOne(gateway *audit.Gateway) (charged, refunded moved) {
	if gateway != nil {
		charged.add(c.Span, gateway.PaidAt, gateway.Charged)
		for _, payback := range gateway.Paybacks {
			refunded.add(c.Span, payback.At, payback.Amount)
		}
	}
	return charged, refunded
}

// noteUnchecked makes one difference of a store's payments that PortOne cannot be asked about.
func (c *Comparison) noteUnchecked(storeID uuid.UUID, subject Subject, erased bool, amount money.KRW) {
	key := Difference{Subject: subject, Cause: Unverified, StoreID: storeID}
	if erased {
		key.Cause = StoreErased
	}
	if i, known := c.unchecked[key]; known {
		c.Differences[i].Amount += amount
	} else if amount != 0 {
		c.unchecked[key] = len(c.Differences)
		c.note(key, subject, key.Cause, amount)
	}
}

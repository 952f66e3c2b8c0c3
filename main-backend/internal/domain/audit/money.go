package audit

import (
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// Sale is main-backend's account of a payment.
type Sale struct {
	PaymentID      string
	Status         order.Status
	Total          money.KRW
	Captured       bool
	BecameSale     bool
	Charged        money.KRW
	RefundTotal    money.KRW
	Refunded       money.KRW
	SettledOutside money.KRW
	RefundStatus   order.RefundStatus
	LedgerSold     money.KRW
	LedgerRefunded money.KRW
	// PriceOfRefundedUnits is what people have asked to be paid back, by the order's lines.
	PriceOfRefundedUnits money.KRW
	// HighestFailedTotal is by the order's timeline.
	HighestFailedTotal money.KRW
	OverpaymentClosed  money.KRW

	Fee           money.KRW
	Covered       money.KRW
	OnMarketplace bool
	Journal       Booked
}

// WithOrder returns the sums of the ledger and the journal beside an order that was read from the history.
func (s Sale) WithOrder(o order.State) Sale {
	sale := Sale{
		PaymentID: o.PaymentID, Status: o.Status, Total: o.Total, Captured: !o.CapturedAt.IsZero(), BecameSale: o.BecameSale(),
		Charged: o.Charged, RefundTotal: o.Refund.Total, Refunded: o.Refund.Refunded, SettledOutside: o.Refund.SettledOutside,
		RefundStatus: o.Refund.Status(), LedgerSold: s.LedgerSold, LedgerRefunded: s.LedgerRefunded,
		Fee: o.Fee, Covered: o.Refund.Covered, OnMarketplace: o.OnMarketplace, Journal: s.Journal, OverpaymentClosed: o.OverpaymentClosed(),
	}
	for _, line := range o.Lines {
		sale.PriceOfRefundedUnits += min(line.UnitPrice.Times(line.Quantity), line.UnitPrice.Times(line.RefundedUnits)+line.RefundedAmount)
	}
	for _, change := range o.Timeline {
		if change.Event == order.EventRefundFailed {
			sale.HighestFailedTotal = max(sale.HighestFailedTotal, change.Amount)
		}
	}
	return sale
}

// Book is payment-backend's account of a payment, and PortOne's.
type Book struct {
	PaymentID      string
	StoreID        uuid.UUID
	Charged        money.KRW
	Acknowledged   bool
	RefundTotal    money.KRW
	Refunded       money.KRW
	SettledOutside money.KRW
	RefundStatus   order.RefundStatus
	Age            time.Duration
	// CoverableInConsole is the most of what was asked for that console refunds may have paid.
	CoverableInConsole money.KRW
	// Unconfirmed is whether a webhook called the payment paid, and the cart has expired without PortOne's answer.
	Unconfirmed bool
	// Erased is whether the store has left, and its secrets are gone.
	Erased bool
	// Kept is whether an operator has let the shop keep a charge that no order knows.
	Kept bool
	// Gateway is nil if PortOne could not be asked.
	Gateway *Gateway
}

// Gateway is PortOne's account of a payment.
type Gateway struct {
	Charged           money.KRW
	Refunded          money.KRW
	RefundedInConsole money.KRW
	Age               time.Duration
	PaidAt            time.Time
	Paybacks          []Payback
}

// Payback is one refund that PortOne has made.
type Payback struct {
	At     time.Time
	Amount money.KRW
}

// Payment is all the accounts of one payment. A side that does not know it is zero.
type Payment struct {
	ID   string
	Sale Sale
	Book Book
}

// Check returns the payment's violations. News travels from PortOne through payment-backend to the order,
// so an account may be behind the one before it for the grace period, and may never be ahead.
func (p Payment) Check(grace time.Duration) []Violation {
	f := findings{subject: "payment " + p.ID}
	if charged, _ := p.mostKnown(); charged > 0 && p.Sale.Status == "" {
		_, waits := p.Unclaimed()
		f.require(!waits, "charge_without_order", "%d won were charged, and no order knows them", charged)
	} else {
		p.Sale.check(&f)
		p.Sale.checkJournal(&f)
		p.checkSaleAgainstBook(&f, grace)
	}
	f.require(p.Overpaid() == 0, "paid_back_exceeds_charge", "%d won more than the charge have gone back", p.Overpaid())
	f.require(!p.Book.Unconfirmed, "charge_unconfirmed", "a signed webhook called it paid, and PortOne rejects the store's secret")
	if p.Book.Gateway != nil && (p.Sale.Status != "" || p.Book.Charged > 0) {
		p.Book.checkAgainstGateway(&f, grace)
		p.checkCustomersDue(&f)
	}
	return f.violations
}

// Overpaid returns how much more than the charge has gone back, by the account that knows most, less what an operator has closed.
func (p Payment) Overpaid() money.KRW {
	charged, paidBack := p.mostKnown()
	return max(0, paidBack-charged-p.Sale.OverpaymentClosed)
}

// Unclaimed returns what is left of a charge that no order knows, and whether that waits for an operator.
// One that is unacknowledged does so even if nothing is left, since it is announced again and again until then.
func (p Payment) Unclaimed() (left money.KRW, waits bool) {
	charged, paidBack := p.mostKnown()
	book, left := p.Book, max(0, charged-paidBack)
	goingBack := book.RefundTotal >= charged && book.RefundStatus != order.RefundFailed
	return left, p.Sale.Status == "" && !book.Kept && (left > 0 && !goingBack || book.Charged > 0 && !book.Acknowledged)
}

// MayBeArchived reports whether the payment has money, and no order has been found for it so far.
func (p Payment) MayBeArchived() bool {
	charged, _ := p.mostKnown()
	return p.Sale.Status == "" && (charged > 0 || p.Sale.LedgerSold > 0)
}

func (p Payment) mostKnown() (charged, paidBack money.KRW) {
	refunded, charged := max(p.Sale.Refunded, p.Book.Refunded), max(p.Sale.Charged, p.Book.Charged)
	if gateway := p.Book.Gateway; gateway != nil {
		refunded, charged = max(refunded, gateway.Refunded), max(charged, gateway.Charged)
	}
	return charged, refunded + max(p.Sale.SettledOutside, p.Book.SettledOutside)
}

// checkCustomersDue works from what people did, and not from either service's totals: the units that they refunded,
// and the refunds in PortOne's console. Those add up, except where a console refund may have paid one that had failed.
func (p Payment) checkCustomersDue(f *findings) {
	sale, gateway := p.Sale, p.Book.Gateway
	if !sale.BecameSale || sale.Refunded != gateway.Refunded {
		return
	}
	added := max(0, gateway.RefundedInConsole-max(p.Book.CoverableInConsole, sale.HighestFailedTotal))
	f.require(sale.RefundTotal >= min(sale.Charged, sale.PriceOfRefundedUnits+added), "customer_underpaid",
		"units for %d won were refunded, and %d won in PortOne's console, but only %d won are to go back",
		sale.PriceOfRefundedUnits, gateway.RefundedInConsole, sale.RefundTotal)
}

func (s Sale) check(f *findings) {
	if s.Status.Sold() {
		f.require(s.BecameSale && s.Charged == s.Total, "sale_without_charge",
			"the order is %s for %d won, and %d were charged", s.Status, s.Total, s.Charged)
	} else if s.Captured {
		f.require(s.RefundTotal == s.Charged, "charge_neither_honoured_nor_refunded",
			"the order is %s, %d won were charged, and %d are to be refunded", s.Status, s.Charged, s.RefundTotal)
	}
	f.require(s.Refunded <= s.RefundTotal && s.RefundTotal <= s.Charged, "refund_exceeds_charge",
		"%d won were charged, %d are to be refunded, and %d are", s.Charged, s.RefundTotal, s.Refunded)
	f.require(s.Refunded+s.SettledOutside >= s.RefundTotal || isOpen(s.RefundStatus), "refund_owed_but_unlisted",
		"%d won are still owed, and the refund is %s", s.RefundTotal-s.Refunded-s.SettledOutside, s.RefundStatus)

	var sold, refunded money.KRW
	if s.BecameSale {
		sold, refunded = s.Total, s.RefundTotal
	}
	f.require(s.LedgerSold == sold && s.LedgerRefunded == refunded, "ledger_differs_from_order",
		"the ledger has %d won sold and %d refunded, and the order %d and %d", s.LedgerSold, s.LedgerRefunded, sold, refunded)
}

func (p Payment) checkSaleAgainstBook(f *findings, grace time.Duration) {
	sale, book := p.Sale, p.Book
	recent := book.Age < grace
	f.require(sale.Charged == 0 || sale.Charged == book.Charged, "charge_differs_between_services",
		"the order has %d won charged, and payment-backend %d", sale.Charged, book.Charged)
	f.require(book.Charged == 0 || sale.Captured || (recent && !book.Acknowledged), "charge_without_order",
		"%d won were charged, and no order has decided on them", book.Charged)
	f.require(sale.Refunded <= book.Refunded && sale.SettledOutside <= book.SettledOutside, "refund_differs_between_services",
		"the order has %d won paid back, and payment-backend %d", sale.Refunded+sale.SettledOutside, book.Refunded+book.SettledOutside)
	f.require(sale.Refunded >= book.Refunded || recent || isOpen(sale.RefundStatus), "refund_unknown_to_order",
		"payment-backend has %d won refunded, and the order %d", book.Refunded, sale.Refunded)
	unknownToOrder := max(0, book.Refunded-sale.Refunded)
	f.require(book.RefundTotal <= max(sale.RefundTotal+unknownToOrder, book.Refunded+book.SettledOutside), "refund_never_requested",
		"payment-backend means to refund %d won, and the order asked for %d", book.RefundTotal, sale.RefundTotal)
}

func (b Book) checkAgainstGateway(f *findings, grace time.Duration) {
	gateway, recent := b.Gateway, b.Gateway.Age < grace
	f.require(b.Charged == gateway.Charged || (b.Charged == 0 && recent), "charge_differs_from_gateway",
		"%d won are recorded as charged, and PortOne has charged %d", b.Charged, gateway.Charged)
	f.require(b.Refunded <= gateway.Refunded, "refund_exceeds_gateway",
		"%d won are recorded as refunded, and PortOne has refunded %d", b.Refunded, gateway.Refunded)
	f.require(b.Refunded >= gateway.Refunded || recent || isOpen(b.RefundStatus), "refund_unknown_to_books",
		"PortOne has refunded %d won, and %d are recorded", gateway.Refunded, b.Refunded)
}

func isOpen(status order.RefundStatus) bool {
	return status == order.RefundPending || status == order.RefundFailed
}

package order

import (
	"time"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
)

// Charge is a payment that PortOne has taken. Amounts are running totals.
type Charge struct {
	Charged        money.KRW
	Currency       string
	Refunded       money.KRW
	Console        money.KRW
	ConsoleTaxFree money.KRW
	Mismatch       bool
	OnMarketplace  bool
	Receipt        Receipt
}

// HasCapture reports whether Capture would learn nothing from the charge. Once true it stays true, so it needs no lock.
func (s State) HasCapture(charge Charge) bool {
	return !s.CapturedAt.IsZero() && charge.Refunded <= s.Refund.Refunded
}

// Capture decides, once, whether a charge becomes a sale or a refund. A repeat only brings newer totals.
func (o *Order) Capture(charge Charge, availability Availability, in Conditions) {
	totals := Totals{Charged: charge.Charged, Refunded: charge.Refunded, Console: charge.Console, ConsoleTaxFree: charge.ConsoleTaxFree}
	if !o.state.CapturedAt.IsZero() {
		o.RecordTotals(totals, in.Now)
		return
	}
	o.state.CapturedAt, o.state.Charged, o.state.Receipt = in.Now, max(o.state.Charged, charge.Charged), charge.Receipt
	o.state.OnMarketplace, o.pending.changed = charge.OnMarketplace, true
	o.RecordTotals(totals, in.Now)

	switch obstacle := o.obstacle(charge, availability, in); {
	case obstacle == "":
		o.sell(in)
		o.applyRecalls(in.Now)
	case o.state.Status == Cancelled:
		o.refundRest(system(obstacle), in.Now)
	default:
		o.cancel(system(obstacle), in.Now)
	}
}

// obstacle says why the charge cannot become a sale. CatchUp has cancelled the order if its day's sales are over.
func (o *Order) obstacle(charge Charge, availability Availability, in Conditions) Reason {
	switch {
	case charge.Mismatch || o.state.Charged != o.state.Total || charge.Currency != Currency:
		return PaymentMismatch
	case o.state.Refund.Total >= o.state.Charged:
		return ConsoleRefunded
	case o.state.Status == Cancelled:
		return PaidAfterCancelling
	case len(o.linesNotRecalled()) == 0:
		return ProductRecalled
	case !in.CustomerActive:
		return CustomerInactive
	case o.state.Status == Lapsed && o.checkUnits(o.linesNotRecalled(), availability, in.Now) != nil:
		return UnitsGone
	}
	return ""
}

func (o *Order) sell(in Conditions) {
	o.state.PaidAt, o.state.PickupCode = in.Now, newPickupCode()
	if o.state.CancelUntil = in.Now.Add(in.Rules.CancelGrace); o.state.CancelUntil.Before(o.state.PickupStartsAt) {
		o.state.CancelUntil = o.state.PickupStartsAt
	}
	o.become(Paid, EventPaid, Cause{Actor: ByCustomer}, in.Now)
	for _, line := range o.state.Lines {
		o.book(ledger.Sale, line, line.Quantity, line.UnitPrice.Times(line.Quantity), in.Now)
	}
	if refundedEarly := o.state.Refund.Total; refundedEarly > 0 {
		o.book(ledger.Refund, Line{}, 0, refundedEarly, in.Now)
	}
	if in.StoreDay.Policy.AutoAccept {
		o.become(Accepted, EventAccepted, system(""), in.Now)
	}
}

// book adds a ledger entry. A charge that never became a sale gets none.
func (o *Order) book(kind ledger.Kind, line Line, units int, amount money.KRW, now time.Time) {
	if !o.state.BecameSale() {
		return
	}
	o.pending.ledger = append(o.pending.ledger, ledger.Entry{
		Kind: kind, At: now, Day: o.state.Day, OrderID: o.state.ID, PaymentID: o.state.PaymentID,
		ProductID: line.ProductID, ProductName: line.Name, Units: units, UnitPrice: line.UnitPrice, Amount: amount,
	})
}

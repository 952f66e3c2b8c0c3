package order

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// RefundTerms say what a seller or an operator pays back: some units, an amount, or with neither all that is left.
type RefundTerms struct {
	Items  []Item
	Amount money.KRW
	// ProductID names the line that the amount counts against. It may be zero.
	ProductID uuid.UUID
	// Covered is whether the marketplace bears the refund in the store's place.
	Covered bool
	Note    string
}

// Whole reports whether the terms ask for all that is left.
func (t RefundTerms) Whole() bool { return t.Items == nil && t.Amount == 0 }

// Check refuses terms that contradict themselves.
func (t RefundTerms) Check() error {
	switch {
	case t.Amount < 0:
		return fault.Invalid("amount", "must be above zero")
	case t.Amount > 0 && t.Items != nil:
		return fault.Invalid("amount", "cannot come with lines; name its line in product_id")
	case t.Amount == 0 && t.ProductID != uuid.Nil:
		return fault.Invalid("product_id", "needs an amount")
	case t.Items != nil:
		_, err := NewBasket(t.Items)
		return err
	}
	return nil
}

// RefundOn pays back what the terms say.
func (o *Order) RefundOn(terms RefundTerms, actor Actor, now time.Time) error {
	before := o.state.Refund.Total
	err := terms.Check()
	switch {
	case err != nil:
	case terms.Amount > 0:
		err = o.refundAmount(terms, actor, now)
	case terms.Items != nil:
		units, _ := NewBasket(terms.Items)
		err = o.RefundUnits(&units, actor, terms.Note, now)
	default:
		err = o.RefundUnits(nil, actor, terms.Note, now)
	}
	if err == nil && terms.Covered {
		o.CoverRefundsAbove(before)
	}
	return err
}

// CoverRefundsAbove has the marketplace bear what this change has added to the refund's total.
// The store is still paid for the units, so they do not go on sale again if that has cancelled the order.
func (o *Order) CoverRefundsAbove(total money.KRW) {
	o.pending.writesOff = o.pending.writesOff || o.state.Refund.Total > total
	o.state.Refund.Covered += o.state.Refund.Total - total
}

// refundAmount puts no unit on sale, also if it leaves nothing of the order and so cancels it.
func (o *Order) refundAmount(terms RefundTerms, actor Actor, now time.Time) error {
	cause, err := refundCause(actor, terms.Note)
	left := o.state.Charged - o.state.Refund.Total
	switch {
	case err != nil:
		return err
	case !o.state.Status.Sold():
		return ErrInvalidState
	case terms.Amount > left:
		return ErrRefundExceedsOrder
	}
	// Without a line, it is split as what is left is, to the nearest won.
	line, exempt := &Line{}, (terms.Amount*o.state.Tax().TaxFree+left/2)/left
	if terms.ProductID != uuid.Nil {
		i := slices.Index(o.state.ProductIDs(), terms.ProductID)
		if i < 0 {
			return fault.Invalid("product_id", "the order has no product %s", terms.ProductID)
		}
		if line = &o.state.Lines[i]; terms.Amount > line.AmountLeft() {
			return ErrRefundExceedsOrder
		}
		line.RefundedAmount, exempt = line.RefundedAmount+terms.Amount, line.exemptPartOf(terms.Amount)
	}
	o.book(ledger.Refund, *line, 0, terms.Amount, now)
	o.raiseRefund(o.state.Refund.Total+terms.Amount, exempt, cause, now)
	o.pending.writesOff = o.cancelIfWhollyRefunded(cause, now)
	return nil
}

func refundCause(actor Actor, note string) (Cause, error) {
	if actor == ByOperator {
		return typedCause(actor, OperatorRefunded, note)
	}
	return typedCause(actor, SellerRefunded, note)
}

package order

import (
	"slices"

	"lastcall/main-backend/internal/domain/money"
)

// Receipt is what PortOne says of how a charge was made. Either part is empty if it is not known.
type Receipt struct {
	Method string
	URL    string
}

// RefundStep is how much the order had asked to have refunded at some moment, and the part of that which is exempt from VAT.
// A refund can be paid in any pieces, and the steps let payment-backend give each piece its share.
type RefundStep struct {
	Requested money.KRW
	TaxFree   money.KRW
}

// Tax divides an amount that includes VAT.
type Tax struct {
	SupplyValue money.KRW
	VAT         money.KRW
	TaxFree     money.KRW
}

// Tax divides what is left of the total. It is worked out afresh after each refund, so that nothing is rounded twice.
func (s State) Tax() Tax {
	if s.Status == Cancelled {
		return Tax{}
	}
	exempt := s.TaxFreeTotal() - s.refundedTaxFree()
	taxable := max(0, s.Total-s.Refund.Total) - exempt
	return Tax{SupplyValue: taxable - taxable.VAT(), VAT: taxable.VAT(), TaxFree: exempt}
}

func (l Line) exemptPartOf(amount money.KRW) money.KRW {
	if l.TaxFree {
		return amount
	}
	return 0
}

// TaxFreeTotal is the part of the total that is exempt from VAT, before any refund.
func (s State) TaxFreeTotal() (exempt money.KRW) {
	for _, line := range s.Lines {
		exempt += line.exemptPartOf(line.UnitPrice.Times(line.Quantity))
	}
	return exempt
}

func (s State) lastRefundStep() RefundStep {
	if len(s.RefundSteps) == 0 {
		return RefundStep{}
	}
	return s.RefundSteps[len(s.RefundSteps)-1]
}

func (s State) refundedTaxFree() money.KRW {
	return s.possibleTaxFree(s.Refund.Total, s.lastRefundStep().TaxFree+s.Refund.ConsoleTaxFree)
}

// possibleTaxFree keeps both parts of a refund's total within what was sold. A console refund names no units, and may have used either up.
func (s State) possibleTaxFree(total, wanted money.KRW) money.KRW {
	total, exempt := min(total, s.Total), s.TaxFreeTotal()
	return min(max(wanted, total-(s.Total-exempt)), total, exempt)
}

// addRefundStep comes before the total rises. Only a basket of both kinds needs steps.
func (o *Order) addRefundStep(total, exemptAdded money.KRW) {
	s := &o.state
	last, exempt := s.lastRefundStep(), s.TaxFreeTotal()
	if !s.BecameSale() || exempt == 0 || exempt == s.Total || total-s.Refund.Console <= last.Requested {
		return
	}
	taxFree := s.possibleTaxFree(total, s.refundedTaxFree()+exemptAdded) - s.Refund.ConsoleTaxFree
	s.RefundSteps = append(slices.Clip(s.RefundSteps), RefundStep{Requested: total - s.Refund.Console, TaxFree: max(last.TaxFree, taxFree)})
}

// recallRefundSteps takes back those that a restore has lost.
func (o *Order) recallRefundSteps(steps []RefundStep) {
	if len(steps) > len(o.state.RefundSteps) {
		o.state.RefundSteps, o.pending.changed = steps, true
	}
}

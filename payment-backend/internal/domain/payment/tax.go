package payment

import "lastcall/payment-backend/internal/domain/money"

// RefundStep is how much the order had asked for at some moment, and the part of that which is exempt from VAT.
type RefundStep struct {
	Requested money.KRW
	TaxFree   money.KRW
}

// TaxFree is the part of the amount that is exempt from VAT.
func (t Terms) TaxFree() (exempt money.KRW) {
	for _, line := range t.Lines {
		if line.TaxFree {
			exempt += line.UnitPrice * money.KRW(line.Quantity)
		}
	}
	return exempt
}

// exemptOfOwed returns the share of a refund of all that is owed, within what is left of each part at PortOne.
// Without steps the order is of one kind, or all of the charge goes back, so the refund is split as the balance is.
func (s State) exemptOfOwed(balance, exemptBalance money.KRW) money.KRW {
	owed, covered, steps := s.Owed(), s.Refund.covered(), s.Refund.Steps
	exemptBalance = min(exemptBalance, balance)
	share := (owed*exemptBalance + balance - 1) / balance
	if len(steps) > 0 {
		share = exemptWithin(steps, covered+owed) - exemptWithin(steps, covered)
	}
	return min(max(share, owed-(balance-exemptBalance), 0), owed, exemptBalance)
}

// exemptWithin takes the oldest request to be paid first. One that is paid in part is split evenly.
func exemptWithin(steps []RefundStep, paid money.KRW) money.KRW {
	var before RefundStep
	for _, step := range steps {
		if paid < step.Requested && paid >= before.Requested {
			return before.TaxFree + (step.TaxFree-before.TaxFree)*(paid-before.Requested)/(step.Requested-before.Requested)
		}
		before = step
	}
	return before.TaxFree
}

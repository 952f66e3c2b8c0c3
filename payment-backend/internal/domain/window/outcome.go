package window

import "lastcall/payment-backend/internal/domain/payment"

// Outcome is what became of a payment, in a word that tells nothing of the customer or the order.
type Outcome string

// The outcomes. The first two can still become any other.
const (
	NotPaid Outcome = "not_paid"
	Failed  Outcome = "failed"
	// Paid includes a payment of which a part has gone back.
	Paid Outcome = "paid"
	// RefundDue is a charge that buys nothing, and has not all gone back yet.
	RefundDue Outcome = "refund_due"
	Refunded  Outcome = "refunded"
)

// OutcomeOf needs a state that is up to date with PortOne.
func OutcomeOf(state payment.State, declined bool) Outcome {
	charge, refund := state.Charge, state.Refund
	switch {
	case !state.Charged() && declined:
		return Failed
	case !state.Charged():
		return NotPaid
	case refund.Refunded+refund.SettledOutside >= charge.Amount:
		return Refunded
	case charge.Mismatch || charge.OrderStatus == "cancelled" || refund.Refunded+refund.SettledOutside+state.Owed() >= charge.Amount:
		return RefundDue
	}
	return Paid
}

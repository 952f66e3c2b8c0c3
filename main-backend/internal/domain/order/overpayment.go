package order

import (
	"time"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// ErrOverpaymentDiffers keeps an operator from closing more than they have seen.
var ErrOverpaymentDiffers = fault.Conflict("refund_amount_changed", "that is not the amount that was overpaid")

// Overpaid returns how much more than the charge has gone back.
func (s State) Overpaid() money.KRW {
	return max(0, s.Refund.Refunded+s.Refund.SettledOutside-s.Charged)
}

// OverpaymentClosed returns the part of Overpaid that an operator has dealt with.
func (s State) OverpaymentClosed() (closed money.KRW) {
	for _, change := range s.Timeline {
		if change.Event == EventOverpaymentClosed {
			closed = change.Amount
		}
	}
	return closed
}

// CloseOverpayment notes that all of it has come back, or is given up. It moves no money.
func (o *Order) CloseOverpayment(amount money.KRW, now time.Time) error {
	if amount <= 0 || amount != o.state.Overpaid() {
		return ErrOverpaymentDiffers
	}
	if amount > o.state.OverpaymentClosed() {
		o.record(Change{At: now, Event: EventOverpaymentClosed, Cause: Cause{Actor: ByOperator}, Amount: amount})
	}
	return nil
}

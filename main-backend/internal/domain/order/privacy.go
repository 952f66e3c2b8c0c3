package order

import (
	"slices"
	"time"
)

// profileShownFor gives a seller time to sort out a pickup that went wrong.
const profileShownFor = 24 * time.Hour

// ShowsProfile reports whether the order's seller may see the customer's profile.
func (s State) ShowsProfile(now time.Time) bool {
	return s.BecameSale() && (s.Status.Open() || now.Before(s.EndedAt.Add(profileShownFor)))
}

// MayOweMoney reports whether a refund is pending or failed, or a payment is unconfirmed.
func (s State) MayOweMoney() bool { return s.Refund.Owed() > 0 || s.PaymentUnconfirmed() }

// DropPersonalData takes the receipt, and people's own words, out of the changes that are not stored yet.
func (o *Order) DropPersonalData() {
	o.state.Receipt.URL = ""
	for i := len(o.stored.Timeline); i < len(o.state.Timeline); i++ {
		o.state.Timeline[i].Note = ""
	}
}

// WithoutAmounts returns the order for a reader who may not see takings. It is for showing only.
func (s State) WithoutAmounts() State {
	s.Total, s.Fee, s.Charged, s.Refund, s.RefundSteps, s.Receipt = 0, 0, 0, Refund{}, nil, Receipt{}
	s.Lines, s.Timeline = slices.Clone(s.Lines), slices.Clone(s.Timeline)
	for i := range s.Lines {
		s.Lines[i].UnitPrice, s.Lines[i].RefundedAmount = 0, 0
	}
	for i := range s.Timeline {
		s.Timeline[i].Amount = 0
	}
	return s
}

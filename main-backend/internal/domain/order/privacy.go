package order

import "time"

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

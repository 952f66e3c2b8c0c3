package portone

// registration is the values that a store expects the window to be opened with. Zero means any.
type registration struct {
	TotalAmount int64  `json:"totalAmount"`
	Currency    string `json:"currency"`
}

func (reg registration) allows(r WindowRequest) bool {
	return (reg.TotalAmount == 0 || reg.TotalAmount == r.TotalAmount) && (reg.Currency == "" || reg.Currency == r.Currency)
}

// preRegister creates no payment: until the window opens, the id is still not found.
func (g *Gateway) preRegister(storeID, paymentID string, reg registration) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if p, _ := g.payments.Get(scoped(storeID, paymentID)); p.charged() {
		return errAlreadyPaid
	}
	return g.registrations.Put(scoped(storeID, paymentID), reg)
}

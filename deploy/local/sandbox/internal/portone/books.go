package portone

import "slices"

// Books is the money that has really moved under one payment id.
type Books struct {
	PaymentID   string `json:"payment_id"`
	Charged     int64  `json:"charged"`
	Refunded    int64  `json:"refunded"`
	RefundCount int    `json:"refund_count"`
	// RefundsRequested are waiting for their result, and RefundsFailed moved no money.
	RefundsRequested int `json:"refunds_requested"`
	RefundsFailed    int `json:"refunds_failed"`
	// These two add up to Refunded.
	RefundedThroughAPI int64 `json:"refunded_through_api"`
	RefundedInConsole  int64 `json:"refunded_in_console"`
	// These two are the exempt parts of Charged and Refunded.
	ChargedTaxFree  int64 `json:"charged_tax_free"`
	RefundedTaxFree int64 `json:"refunded_tax_free"`
}

// Books adds up every store's payment of this id, so that a second charge cannot hide in another store.
// An id that nobody has paid has zeros.
func (g *Gateway) Books(paymentID string) Books {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.books(paymentID)
}

// BooksOfStore lists every payment that was attempted at a store.
func (g *Gateway) BooksOfStore(storeID string) ([]Books, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, ok := g.merchants.Get(storeID); !ok {
		return nil, errStoreNotFound
	}
	all := []Books{}
	for _, paymentID := range slices.Sorted(slices.Values(g.paymentsOfStore[storeID])) {
		all = append(all, g.books(paymentID))
	}
	return all, nil
}

func (g *Gateway) books(paymentID string) Books {
	books := Books{PaymentID: paymentID}
	for _, storeID := range g.storesOfPayment[paymentID] {
		p, _ := g.payments.Get(scoped(storeID, paymentID))
		if p.charged() {
			books.Charged += p.Amount.Total
			books.ChargedTaxFree += p.Amount.TaxFree
		}
		books.Refunded += p.Amount.Cancelled
		books.RefundedTaxFree += p.Amount.CancelledTaxFree
		for _, c := range p.Cancellations {
			switch c.Status {
			case cancelSucceeded:
				books.RefundCount++
				if c.Trigger == triggerConsole {
					books.RefundedInConsole += c.TotalAmount
				} else {
					books.RefundedThroughAPI += c.TotalAmount
				}
			case cancelRequested:
				books.RefundsRequested++
			case cancelFailed:
				books.RefundsFailed++
			}
		}
	}
	return books
}

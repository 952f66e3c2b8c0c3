package portone

import (
	"fmt"
	"net/http"
	"net/url"
)

// withReceipt links a charge to its sales slip. Toss Payments and Toss Pay give none for a wallet's own money, which any easy pay here stands for.
func withReceipt(p payment, host string) payment {
	isToss := p.Channel.PGProvider == "TOSSPAYMENTS" || p.Channel.PGProvider == "TOSSPAY_V2"
	if p.charged() && (!isToss || p.Method.Type == methodTypes["CARD"]) {
		p.ReceiptURL = "http://" + host + "/receipts/" + url.PathEscape(p.StoreID) + "/" + url.PathEscape(p.ID)
	}
	return p
}

func (g *Gateway) showReceipt(w http.ResponseWriter, r *http.Request) {
	p, err := g.getPayment(r.PathValue("storeID"), r.PathValue("paymentID"))
	if err != nil || !p.charged() {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = fmt.Fprintf(w, "The sandbox's sales slip. No real money has moved.\n\nTotal %d\nTax-free %d\nVAT %d\nRefunded %d\n",
		p.Amount.Total, p.Amount.TaxFree, p.Amount.VAT, p.Amount.Cancelled)
}

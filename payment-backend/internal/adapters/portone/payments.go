package portone

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/platform/fault"
)

var statuses = map[string]payment.GatewayStatus{
	"READY":                  payment.GatewayUnpaid,
	"PAY_PENDING":            payment.GatewayUnpaid,
	"VIRTUAL_ACCOUNT_ISSUED": payment.GatewayUnpaid,
	"FAILED":                 payment.GatewayDeclined,
	"PAID":                   payment.GatewayCharged,
	"PARTIAL_CANCELLED":      payment.GatewayCharged,
	"CANCELLED":              payment.GatewayCharged,
}

type paymentJSON struct {
	ID              string    `json:"id"`
	StoreID         string    `json:"storeId"`
	Status          string    `json:"status"`
	StatusChangedAt time.Time `json:"statusChangedAt"`
	PaidAt          time.Time `json:"paidAt"`
	Currency        string    `json:"currency"`
	Amount          struct {
		// Total is before the card issuer's discounts, and so is what the order asked for.
		Total            money.KRW `json:"total"`
		Cancelled        money.KRW `json:"cancelled"`
		TaxFree          money.KRW `json:"taxFree"`
		CancelledTaxFree money.KRW `json:"cancelledTaxFree"`
	} `json:"amount"`
	Channel struct {
		Type       string `json:"type"`
		Key        string `json:"key"`
		PGProvider string `json:"pgProvider"`
	} `json:"channel"`
	Method struct {
		Type string `json:"type"`
	} `json:"method"`
	ReceiptURL    string             `json:"receiptUrl"`
	Cancellations []cancellationJSON `json:"cancellations"`
}

var methods = map[string]string{"": "", "PaymentMethodCard": string(provider.Card), "PaymentMethodEasyPay": string(provider.EasyPay)}

// receipt drops an address that a page could not safely link to.
func (p paymentJSON) receipt() payment.Receipt {
	const longestURL = 2000
	method, known := methods[p.Method.Type]
	if !known {
		method = "other"
	}
	address, err := url.Parse(p.ReceiptURL)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || len(p.ReceiptURL) > longestURL {
		return payment.Receipt{Method: method}
	}
	return payment.Receipt{Method: method, URL: p.ReceiptURL}
}

// Verify asks for a payment that cannot exist. Only a working secret is told so.
func (c *Client) Verify(ctx context.Context, account merchant.Account) error {
	_, err := c.fetch(ctx, account, rand.Text())
	switch {
	case refusedAs(err, "PAYMENT_NOT_FOUND"):
		return nil
	case refusedAs(err, "INVALID_REQUEST"): // Of the request, only the store's id came from the seller.
		return merchant.ErrRejected
	}
	return orUnavailable(err)
}

func (c *Client) Fetch(ctx context.Context, account merchant.Account, paymentID string) (payment.Snapshot, error) {
	found, err := c.fetch(ctx, account, paymentID)
	if refusedAs(err, "PAYMENT_NOT_FOUND") {
		return payment.Snapshot{PaymentID: paymentID, Status: payment.GatewayUnpaid}, nil
	}
	if err != nil {
		return payment.Snapshot{}, orUnavailable(err)
	}
	seen := c.snapshot(found)
	if seen.Status == payment.GatewayUnknown || seen.PaymentID != paymentID {
		return payment.Snapshot{}, fault.Unavailable(name, fmt.Errorf("no use can be made of payment %.64q in status %.64q", found.ID, found.Status))
	}
	return seen, nil
}

func (c *Client) fetch(ctx context.Context, account merchant.Account, paymentID string) (found paymentJSON, err error) {
	err = c.get(ctx, account, "/payments/"+url.PathEscape(paymentID), url.Values{"storeId": {account.PortOneStoreID}}, &found)
	return found, err
}

func (c *Client) snapshot(p paymentJSON) payment.Snapshot {
	seen := payment.Snapshot{
		PaymentID:      p.ID,
		PortOneStoreID: p.StoreID,
		Status:         statuses[p.Status],
		ChangedAt:      p.StatusChangedAt.UTC().Truncate(time.Microsecond), // As PostgreSQL will keep it.
		ChannelKey:     p.Channel.Key,
		Provider:       plain(p.Channel.PGProvider),
	}
	if seen.Status != payment.GatewayCharged {
		return seen
	}
	seen.Charged, seen.Currency, seen.Refunded = p.Amount.Total, plain(p.Currency), min(p.Amount.Cancelled, p.Amount.Total)
	if p.Status == "CANCELLED" { // Nothing is left, however a discount has been counted.
		seen.Refunded = seen.Charged
	}
	seen.PaidAt = p.PaidAt.UTC()
	seen.TestChannel = p.Channel.Type != "LIVE" && !c.cfg.AllowTestChannel
	seen.TaxFree, seen.RefundedTaxFree, seen.Receipt = p.Amount.TaxFree, p.Amount.CancelledTaxFree, p.receipt()
	for _, listed := range p.Cancellations {
		seen.Cancellations = append(seen.Cancellations, listed.cancellation())
	}
	return seen
}

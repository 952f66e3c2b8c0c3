package portone

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"github.com/google/uuid"
)

// Attempt is what a buyer does in the payment window.
type Attempt struct {
	Request WindowRequest `json:"portone"`
	// Outcome is a key of statusOfOutcome. The default is paid.
	Outcome string `json:"outcome"`
	// Webhook false loses the webhook.
	Webhook *bool `json:"webhook"`
	// EarlyWebhook delivers the webhook before the API shows the attempt, and not again.
	EarlyWebhook bool `json:"early_webhook"`
	// TestChannel is a buyer who swaps the channel for a TEST one.
	TestChannel bool `json:"test_channel"`
	// Discount is a card issuer's, which puts amount.paid below amount.total.
	Discount int64 `json:"discount"`
	// CheckRegistration refuses values other than the pre-registered ones, which PortOne does not promise to do.
	CheckRegistration bool `json:"check_registration"`
}

// WindowResult is what requestPayment resolves to. A code means failure.
type WindowResult struct {
	TransactionType string `json:"transactionType"`
	PaymentID       string `json:"paymentId"`
	TxID            string `json:"txId"`
	Code            string `json:"code,omitempty"`
	Message         string `json:"message,omitempty"`
	PGCode          string `json:"pgCode,omitempty"`
	PGMessage       string `json:"pgMessage,omitempty"`
}

var (
	statusOfOutcome = map[string]status{
		"": statusPaid, "paid": statusPaid, "declined": statusFailed, "closed": statusFailed,
		"ready": statusReady, "pending": statusPayPending, "virtual_account": statusAccountIssued,
	}
	failureOfOutcome = map[string]failure{
		"declined": {Reason: "declined", PGCode: "REJECT_CARD_PAYMENT", PGMessage: "카드사가 승인을 거절했습니다"},
		"closed":   {Reason: "closed", PGCode: "PAY_PROCESS_CANCELED", PGMessage: "결제를 취소했습니다"},
	}
	methodTypes = map[string]string{
		"CARD": "PaymentMethodCard", "EASY_PAY": "PaymentMethodEasyPay", "TRANSFER": "PaymentMethodTransfer",
		"VIRTUAL_ACCOUNT": "PaymentMethodVirtualAccount", "MOBILE": "PaymentMethodMobile",
		"GIFT_CERTIFICATE": "PaymentMethodGiftCertificate",
	}
)

// Pay makes one attempt. A payment id takes any number of them, until one succeeds.
func (g *Gateway) Pay(ctx context.Context, a Attempt) (WindowResult, error) {
	if err := a.validate(); err != nil {
		return WindowResult{}, err
	}
	if a.EarlyWebhook {
		if err := g.announceEarly(ctx, a); err != nil {
			return WindowResult{}, err
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	p, err := g.paymentAfter(a)
	if err != nil {
		return WindowResult{}, err
	}
	if err := g.save(p); err != nil {
		return WindowResult{}, err
	}
	result := WindowResult{TransactionType: "PAYMENT", PaymentID: p.ID, TxID: p.TransactionID}
	if p.Status == statusFailed {
		result.Code, result.Message = "FAILURE_TYPE_PG", p.Failure.PGMessage
		result.PGCode, result.PGMessage = p.Failure.PGCode, p.Failure.PGMessage
	}
	if a.EarlyWebhook || (a.Webhook != nil && !*a.Webhook) {
		return result, nil
	}
	return result, g.announce(p)
}

func (a Attempt) validate() error {
	switch {
	case statusOfOutcome[a.Outcome] == "":
		return invalid("outcome must be paid, declined, closed, ready, pending or virtual_account")
	case a.Discount < 0 || a.Discount > max(a.Request.TotalAmount, 0):
		return invalid("discount must be between zero and the amount")
	}
	return nil
}

// OpenWindow refuses what Pay would refuse, and stores nothing.
func (g *Gateway) OpenWindow(r WindowRequest) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	_, err := g.paymentAfter(Attempt{Request: r})
	return err
}

// paymentAfter is the payment as the attempt would leave it.
func (g *Gateway) paymentAfter(a Attempt) (payment, error) {
	r := a.Request
	r.Currency = strings.TrimPrefix(r.Currency, "CURRENCY_")
	m, ok := g.merchants.Get(r.StoreID)
	earlier, _ := g.payments.Get(scoped(r.StoreID, r.PaymentID))
	registered, _ := g.registrations.Get(scoped(r.StoreID, r.PaymentID))
	switch err := cmp.Or(r.validate(), providers[m.Provider].check(r)); {
	case err != nil:
		return payment{}, err
	case !ok:
		return payment{}, errStoreNotFound
	case r.ChannelKey != m.ChannelKey:
		return payment{}, errChannelNotFound
	case earlier.charged():
		return payment{}, errAlreadyPaid
	case a.CheckRegistration && !registered.allows(r):
		return payment{}, errRegistrationBroken
	}

	at, vat := now(), vatOf(r.TotalAmount-r.TaxFreeAmount)
	p := payment{
		Status: statusOfOutcome[a.Outcome], ID: r.PaymentID, TransactionID: uuid.NewString(),
		MerchantID: m.ID, StoreID: m.StoreID, Version: "V2",
		RequestedAt: cmp.Or(earlier.RequestedAt, at), UpdatedAt: at, StatusChangedAt: at,
		OrderName: r.OrderName, Currency: r.Currency, CustomData: string(r.CustomData), NoticeURLs: r.NoticeURLs,
		Amount:   amount{Total: r.TotalAmount, TaxFree: r.TaxFreeAmount, VAT: vat, Supply: r.TotalAmount - vat},
		Customer: customer{ID: r.Customer.ID, Name: r.Customer.FullName, Email: r.Customer.Email, PhoneNumber: r.Customer.PhoneNumber},
		Origin:   origin{PlatformType: "PC", IPAddress: "127.0.0.1"},
	}
	switch p.Status {
	case statusReady:
		return p, nil
	case statusFailed:
		p.FailedAt, p.Failure = at, failureOfOutcome[a.Outcome]
		return p, nil
	case statusPaid:
		p.PaidAt, p.Disputes = g.businessTime(), json.RawMessage("[]")
		p.Amount.Discount, p.Amount.Paid = a.Discount, r.TotalAmount-a.Discount
	default:
	}
	p.PGTxID, p.Method = rand.Text(), method{Type: methodTypes[r.PayMethod]}
	p.Channel = channel{Type: "LIVE", Key: m.ChannelKey, PGProvider: cmp.Or(m.Provider, unnamedProvider), PGMerchantID: "sandbox"}
	if m.TestChannel || a.TestChannel {
		p.Channel.Type = "TEST"
	}
	return p, nil
}

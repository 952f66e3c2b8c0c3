package portone

import (
	"encoding/json"
	"net/http"
	"strings"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/ports"
)

// Webhooks implements ports.Webhooks for PortOne's webhooks of version 2024-04-25.
type Webhooks struct{}

func (Webhooks) Open(webhook ports.Webhook, secret merchant.Secret) (said ports.Notification, authentic bool) {
	headers := http.Header{}
	headers.Set(standardwebhooks.HeaderWebhookID, webhook.ID)
	headers.Set(standardwebhooks.HeaderWebhookTimestamp, webhook.Timestamp)
	headers.Set(standardwebhooks.HeaderWebhookSignature, webhook.Signature)
	verifier, err := standardwebhooks.NewWebhook(secret.Reveal())
	if err != nil || verifier.Verify(webhook.Body, headers) != nil {
		return said, false
	}
	var event struct {
		Type string `json:"type"`
		Data struct {
			PaymentID     string `json:"paymentId"`
			TransactionID string `json:"transactionId"`
		} `json:"data"`
	}
	if json.Unmarshal(webhook.Body, &event) != nil || !strings.HasPrefix(event.Type, "Transaction.") || strings.ContainsRune(event.Data.PaymentID, 0) {
		return said, true
	}
	return ports.Notification{
		PaymentID: event.Data.PaymentID, TransactionID: plain(event.Data.TransactionID),
		Paid:       event.Type == "Transaction.Paid" || event.Type == "Transaction.PartialCancelled",
		OnlyCharge: event.Type == "Transaction.Paid",
	}, true
}

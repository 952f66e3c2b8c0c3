package portone

import (
	"context"
	"crypto/rand"
	"time"
)

var eventTypes = map[status]string{
	statusReady:            "Transaction.Ready",
	statusPayPending:       "Transaction.PayPending",
	statusAccountIssued:    "Transaction.VirtualAccountIssued",
	statusPaid:             "Transaction.Paid",
	statusFailed:           "Transaction.Failed",
	statusPartialCancelled: "Transaction.PartialCancelled",
	statusCancelled:        "Transaction.Cancelled",
}

// event is a webhook's body, version 2024-04-25.
type event struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      eventData `json:"data"`
}

type eventData struct {
	StoreID        string `json:"storeId"`
	PaymentID      string `json:"paymentId"`
	TransactionID  string `json:"transactionId"`
	CancellationID string `json:"cancellationId,omitempty"`
}

// eventOf announces the payment's status.
func eventOf(p payment) event {
	e := event{
		Type: eventTypes[p.Status], Timestamp: p.UpdatedAt,
		Data: eventData{StoreID: p.StoreID, PaymentID: p.ID, TransactionID: p.TransactionID},
	}
	for _, c := range p.Cancellations {
		if c.Status == cancelSucceeded {
			e.Data.CancellationID = c.ID
		}
	}
	return e
}

func (g *Gateway) announce(p payment) error { return g.enqueue(p, eventOf(p)) }

func (g *Gateway) announceCancellation(p payment, c cancellation) error {
	e := eventOf(p)
	e.Data.CancellationID = c.ID
	if c.Status == cancelRequested {
		e.Type = "Transaction.CancelPending"
	}
	return g.enqueue(p, e)
}

func (g *Gateway) enqueue(p payment, e event) error {
	faults := g.faults.inForce(p.StoreID)
	if faults.LoseWebhooks {
		return nil
	}
	for _, w := range g.webhooksOf(p, e) {
		for range 1 + int(faults.RepeatWebhooks) {
			if err := g.courier.enqueue(w, milliseconds(faults.WebhookDelayMS)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *Gateway) webhooksOf(p payment, e event) []webhook {
	m, _ := g.merchants.Get(p.StoreID)
	var webhooks []webhook
	for _, url := range p.NoticeURLs {
		webhooks = append(webhooks, webhook{ID: "msg_" + rand.Text(), URL: url, Secret: m.WebhookSecret, Event: e})
	}
	return webhooks
}

// SendWebhook announces a payment once more, now and without retries, and returns each receiver's HTTP status
// (0 for no answer). An eventType replaces the true one, which plays a webhook that was overtaken.
func (g *Gateway) SendWebhook(ctx context.Context, paymentID, eventType string) ([]int, error) {
	g.mu.Lock()
	p, err := g.findInAnyStore(paymentID)
	e := eventOf(p)
	if eventType != "" {
		e.Type = eventType
	}
	webhooks := g.webhooksOf(p, e)
	g.mu.Unlock()
	return g.courier.sendNow(ctx, webhooks), err
}

func (g *Gateway) announceEarly(ctx context.Context, a Attempt) error {
	g.mu.Lock()
	p, err := g.paymentAfter(a)
	webhooks := g.webhooksOf(p, eventOf(p))
	g.mu.Unlock()
	g.courier.sendNow(ctx, webhooks)
	return err
}

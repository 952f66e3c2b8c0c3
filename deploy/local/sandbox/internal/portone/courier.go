package portone

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"lastcall/deploy/local/sandbox/internal/journal"
)

const (
	maxRetries      = 5
	deliveryTimeout = 30 * time.Second
	maxConnections  = 32
)

type webhook struct {
	ID     string `json:"id"`
	URL    string `json:"url"`
	Secret string `json:"secret"`
	Event  event  `json:"event"`
}

type delivery struct {
	Webhook webhook   `json:"webhook"`
	Retries int       `json:"retries"`
	DueAt   time.Time `json:"due_at"`
}

// courier delivers webhooks in the background, in no particular order.
type courier struct {
	client    *http.Client
	retryUnit time.Duration
	log       *slog.Logger
	lifetime  context.Context
	stop      context.CancelFunc
	running   sync.WaitGroup

	mu      sync.Mutex
	pending *journal.Table[delivery]
}

func openCourier(path string, retryUnit time.Duration, log *slog.Logger) (*courier, error) {
	pending, err := journal.Open[delivery](path)
	if err != nil {
		return nil, err
	}
	c := &courier{pending: pending, retryUnit: retryUnit, log: log, client: &http.Client{
		Timeout:       deliveryTimeout,
		Transport:     &http.Transport{MaxConnsPerHost: maxConnections, MaxIdleConnsPerHost: maxConnections, IdleConnTimeout: 5 * time.Second},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	c.lifetime, c.stop = context.WithCancel(context.Background())
	for key, d := range maps.Collect(pending.All()) {
		c.running.Go(func() { c.deliver(key, d) })
	}
	return c, nil
}

func (c *courier) close() error {
	c.stop()
	c.running.Wait()
	return c.pending.Close()
}

func (c *courier) enqueue(w webhook, delay time.Duration) error {
	key, d := rand.Text(), delivery{Webhook: w, DueAt: time.Now().Add(delay)}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.pending.Put(key, d); err != nil {
		return err
	}
	c.running.Go(func() { c.deliver(key, d) })
	return nil
}

func (c *courier) deliver(key string, d delivery) {
	for done := false; !done; {
		select {
		case <-c.lifetime.Done():
			return
		case <-time.After(time.Until(d.DueAt)):
		}
		status := c.send(c.lifetime, d.Webhook)
		if c.lifetime.Err() != nil {
			return
		}
		done = status/100 == 2 || d.Retries == maxRetries
		d.DueAt = time.Now().Add(c.retryUnit << (2 * d.Retries))
		d.Retries++
		if err := c.saveProgress(key, d, done); err != nil {
			c.log.Error("webhook progress not saved", "error", err)
		}
	}
}

func (c *courier) saveProgress(key string, d delivery, done bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if done {
		return c.pending.Delete(key)
	}
	return c.pending.Put(key, d)
}

func (c *courier) sendNow(ctx context.Context, webhooks []webhook) []int {
	statuses := make([]int, len(webhooks))
	for i, w := range webhooks {
		statuses[i] = c.send(ctx, w)
	}
	return statuses
}

// send returns the receiver's status, or 0 if there was no answer.
func (c *courier) send(ctx context.Context, w webhook) int {
	status, err := c.post(ctx, w)
	if status/100 != 2 {
		c.log.Warn("webhook not accepted", "type", w.Event.Type, "payment_id", w.Event.Data.PaymentID, "status", status, "error", err)
	}
	return status
}

// post signs afresh: a retry keeps the id and the body, and has a new timestamp.
func (c *courier) post(ctx context.Context, w webhook) (int, error) {
	body, err := json.Marshal(w.Event)
	if err != nil {
		return 0, err
	}
	signer, err := standardwebhooks.NewWebhook(w.Secret)
	if err != nil {
		return 0, err
	}
	at := time.Now()
	signature, err := signer.Sign(w.ID, at, body)
	if err != nil {
		return 0, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, w.URL, bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set(standardwebhooks.HeaderWebhookID, w.ID)
	req.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(at.Unix(), 10))
	req.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	resp, err := c.client.Do(req)
	if err != nil {
		return 0, err
	}
	return resp.StatusCode, resp.Body.Close()
}

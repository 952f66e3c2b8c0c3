package sandbox_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// receive gives the shop a webhook endpoint that answers with status(). next returns the next webhook,
// once its signature has been checked.
func (s *shop) receive(status func() int) (next func() answer) {
	received := make(chan answer, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		raw, _ := io.ReadAll(r.Body)
		got := answer{status: status(), header: r.Header, raw: string(raw)}
		w.WriteHeader(got.status)
		received <- got
	}))
	s.t.Cleanup(server.Close)
	s.noticeURLs = []string{server.URL}

	return func() (got answer) {
		s.t.Helper()
		select {
		case got = <-received:
		case <-time.After(time.Minute):
			s.t.Fatal("no webhook came")
		}
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(s.webhookSecret, "whsec_"))
		require.NoError(s.t, err)
		mac := hmac.New(sha256.New, key)
		fmt.Fprintf(mac, "%s.%s.%s", got.header.Get("webhook-id"), got.header.Get("webhook-timestamp"), got.raw)
		assert.Equal(s.t, "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)), got.header.Get("webhook-signature"))
		require.NoError(s.t, json.Unmarshal([]byte(got.raw), &got.body))
		return got
	}
}

func always(status int) func() int { return func() int { return status } }

func TestEachChangeIsAnnouncedWithASignature(t *testing.T) {
	s := newRig(t).newShop()
	next := s.receive(always(http.StatusOK))

	s.pay("payment1", object{"outcome": "declined", "webhook": false})
	s.pay("payment1", nil)
	paid := next().body
	assert.Equal(t, "Transaction.Paid", paid["type"])
	assert.Equal(t, object{"storeId": s.storeID, "paymentId": "payment1", "transactionId": s.get("payment1").body["transactionId"]}, paid["data"])

	s.cancel("payment1", object{"amount": 100, "skipWebhook": true})
	made := s.cancel("payment1", nil).body
	cancelled := next().body
	assert.Equal(t, "Transaction.Cancelled", cancelled["type"])
	assert.Equal(t, at(made, "cancellation", "id"), at(cancelled, "data", "cancellationId"))
}

func TestAWebhookIsRetriedFiveTimesWithOneID(t *testing.T) {
	s := newRig(t).newShop()
	next := s.receive(always(http.StatusInternalServerError))

	s.pay("payment1", nil)

	first := next()
	for range 5 {
		retry := next()
		assert.Equal(t, first.raw, retry.raw)
		assert.Equal(t, first.header.Get("webhook-id"), retry.header.Get("webhook-id"))
	}
}

func TestAWaitingWebhookOutlivesARestart(t *testing.T) {
	s := newRig(t).newShop()
	next := s.receive(always(http.StatusOK))
	s.inject(object{"webhook_delay_ms": 1000})

	s.pay("payment1", nil)
	s.restart()

	assert.Equal(t, "Transaction.Paid", next().body["type"])
}

func TestWebhooksCanBeLostRepeatedAndSentOutOfTurn(t *testing.T) {
	s := newRig(t).newShop()
	next := s.receive(always(http.StatusOK))

	s.inject(object{"lose_webhooks": true})
	s.pay("payment1", nil)
	s.inject(object{"repeat_webhooks": 1})
	s.pay("payment2", nil)
	for range 2 {
		assert.Equal(t, "payment2", at(next().body, "data", "paymentId"))
	}

	sent := s.control(http.MethodPost, "/payments/payment1/webhook", object{"type": "Transaction.Failed"})
	assert.Equal(t, []any{200.0}, sent["statuses"])
	assert.Equal(t, "Transaction.Failed", next().body["type"])
}

func TestAnEarlyWebhookComesBeforeThePaymentCanBeRead(t *testing.T) {
	s := newRig(t).newShop()
	next := s.receive(func() int { return s.get("payment1").status })

	s.pay("payment1", object{"early_webhook": true})

	assert.Equal(t, http.StatusNotFound, next().status)
	assert.Equal(t, "PAID", s.get("payment1").body["status"])
}

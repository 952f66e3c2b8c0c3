package portone_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/ports"
)

// FuzzPortOneWebhook signs a body by hand. No other signature opens it, and it says only what is in it.
func FuzzPortOneWebhook(f *testing.F) {
	for _, body := range []string{
		`{"type":"Transaction.Paid","data":{"paymentId":"p1","transactionId":"t1"}}`,
		`{"type":"Transaction.PartialCancelled","data":{"paymentId":"p1","transactionId":"\u0000"}}`,
		`{"type":"Transaction.Paid","data":{"paymentId":"p\u0000"}}`,
		`{"type":"BillingKey.Issued","data":{"paymentId":"p1"}}`, `{"type":"Transaction.Paid","data":[]}`, "",
	} {
		f.Add([]byte(body), "v1,AAAA v2, ,")
	}
	const key = "the webhook's key"
	secret := merchant.NewSecret("whsec_" + base64.StdEncoding.EncodeToString([]byte(key)))
	f.Fuzz(func(t *testing.T, body []byte, otherSignature string) {
		webhook := ports.Webhook{ID: "w1", Timestamp: strconv.FormatInt(time.Now().Unix(), 10), Signature: otherSignature, Body: body}
		said, authentic := portone.Webhooks{}.Open(webhook, secret)
		require.False(t, authentic)
		require.Zero(t, said)

		signer := hmac.New(sha256.New, []byte(key))
		fmt.Fprintf(signer, "%s.%s.%s", webhook.ID, webhook.Timestamp, body)
		webhook.Signature = "v1," + base64.StdEncoding.EncodeToString(signer.Sum(nil))
		said, authentic = portone.Webhooks{}.Open(webhook, secret)
		require.True(t, authentic)
		assert.NotContains(t, said.PaymentID+said.TransactionID, "\x00", "PostgreSQL refuses it")
		assert.LessOrEqual(t, utf8.RuneCountInString(said.TransactionID), 200)

		texts := textsIn(body)
		if said.PaymentID != "" {
			assert.Contains(t, texts, said.PaymentID)
		}
		if said.Paid && !slices.Contains(texts, "Transaction.PartialCancelled") || said.OnlyCharge {
			assert.Contains(t, texts, "Transaction.Paid")
		}
	})
}

func textsIn(body []byte) (texts []string) {
	tokens := json.NewDecoder(bytes.NewReader(body))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		if text, isText := token.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

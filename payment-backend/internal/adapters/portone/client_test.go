package portone_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	f "lastcall/payment-backend/internal/fixture"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
)

var unavailable = fault.Unavailable("portone", nil)

// serve returns a client whose breaker opens at its first failure.
func serve(t *testing.T, handle http.HandlerFunc) (client *portone.Client, tripped func() bool) {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	breakers := breaker.NewRegistry(breaker.Config{Failures: 1, Cooldown: time.Hour}, slog.New(slog.DiscardHandler))
	client = portone.New(portone.Config{URL: setting.URL(server.URL), Timeout: time.Minute, RefundTimeout: time.Minute}, breakers)
	return client, func() bool {
		ended, end := context.WithCancel(t.Context())
		end()
		_, err := client.Fetch(ended, f.Account(), f.PaymentID)
		return errors.Is(err, breaker.ErrOpen)
	}
}

func reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func TestAPaymentIsReadByItsTotalAndItsCancellations(t *testing.T) {
	client, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/payments/"+f.PaymentID+"?storeId=store-1", r.RequestURI)
		assert.Equal(t, "PortOne api-secret-1", r.Header.Get("Authorization"))
		_, _ = fmt.Fprintf(w, `{"status":"PARTIAL_CANCELLED","id":%q,"storeId":"store-1","statusChangedAt":"2026-12-25T20:00:00+09:00",
			"currency":"KRW","amount":{"total":6690,"paid":5690,"cancelled":2230,"taxFree":30,"cancelledTaxFree":10},"channel":{"type":"TEST"},"addedLater":{},
			"cancellations":[{"id":"a","status":"FAILED","reason":"Lastcall refund 1"},{"id":"c","status":"REQUESTED","reason":"Lastcall refund by phone"},
				{"id":"b","status":"SUCCEEDED","trigger":"API","reason":"Till 2","totalAmount":2230,"requestedAt":"2026-12-25T20:00:00+09:00"}]}`, f.PaymentID)
	})

	seen, err := client.Fetch(t.Context(), f.Account(), f.PaymentID)

	require.NoError(t, err)
	want := f.Charged(f.Unit)
	want.TestChannel, want.TaxFree, want.RefundedTaxFree = true, 30, 10
	want.Cancellations = []payment.Cancellation{
		{ID: "a", Status: payment.CancellationFailed, Ours: true}, {ID: "c", Status: payment.CancellationUnderWay},
		{ID: "b", Status: payment.CancellationSucceeded, Amount: f.Unit, RequestedAt: f.Now},
	}
	assert.Equal(t, want, seen)
}

func TestOnlyPortOnesOwnWordMakesAPaymentUnpaidOrASecretRejected(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
		want   error
		trips  bool
	}{
		{404, `{"type":"PAYMENT_NOT_FOUND"}`, nil, false},
		{401, `{"type":"UNAUTHORIZED"}`, merchant.ErrRejected, false},
		{403, `{"type":"FORBIDDEN"}`, merchant.ErrRejected, false},
		{404, `<html>`, unavailable, false},
		{403, `<html>`, unavailable, false},
		{429, `{"type":"TOO_MANY"}`, unavailable, false},
		{200, `{"id":"` + f.PaymentID + `","status":"UNDER_REVIEW"}`, unavailable, false},
		{200, `{"id":"another","status":"PAID"}`, unavailable, false},
		{200, `<html>`, unavailable, true},
		{503, `<html>`, unavailable, true},
	} {
		client, tripped := serve(t, reply(c.status, c.body))

		seen, err := client.Fetch(t.Context(), f.Account(), f.PaymentID)

		assert.ErrorIs(t, err, c.want, c)
		assert.Equal(t, c.want == nil, seen.Status == payment.GatewayUnpaid, c)
		assert.Equal(t, c.trips, tripped(), c)
	}
}

func TestARefundCarriesItsQuotedKeyAndTheBalanceAndItsReplyIsClassified(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
		want   payment.Outcome
		kind   payment.FailureKind
	}{
		{200, `{"cancellation":{"status":"SUCCEEDED"}}`, payment.Succeeded, ""},
		{200, `{"cancellation":{"status":"REQUESTED"}}`, payment.Deferred, ""},
		{200, `{"cancellation":{"status":"FAILED"}}`, payment.RefusedForNow, payment.ProviderRefused},
		{502, `{"type":"PG_PROVIDER","pgCode":"X"}`, payment.RefusedForNow, payment.ProviderRefused},
		{409, `{"type":"PAYMENT_ALREADY_CANCELLED"}`, payment.RefusedForNow, payment.Refused},
		{409, `{"type":"MAX_CANCEL_COUNT_REACHED"}`, payment.RefusedForGood, payment.Refused},
		{409, `{"type":"IDEMPOTENCY_OUTSTANDING_REQUEST"}`, 0, ""},
		{200, `{"cancellation":{"status":"ADDED_LATER"}}`, 0, ""},
	} {
		client, tripped := serve(t, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			assert.JSONEq(t, `{"storeId":"store-1","reason":"Lastcall refund 2","amount":2230,"taxFreeAmount":10,"currentCancellableAmount":4460,"skipWebhook":true}`, string(body))
			assert.Equal(t, `"refund-`+f.PaymentID+`-2-2230-4460"`, r.Header.Get("Idempotency-Key"))
			reply(c.status, c.body)(w, r)
		})

		answer, err := client.Refund(t.Context(), f.Account(), f.PaymentID, payment.Instruction{Number: 2, Amount: f.Unit, TaxFree: 10, Balance: 2 * f.Unit})

		assert.Equal(t, c.want == 0, err != nil, c)
		assert.Equal(t, c.want, answer.Outcome, c)
		assert.Equal(t, c.kind, answer.Failure.Kind, c)
		assert.False(t, tripped(), c)
	}
}

func TestAProxyThatRefusesEverythingIsAnOutageOfPortOne(t *testing.T) {
	for body, want := range map[string]breaker.State{`<html>`: breaker.Open, `{"type":"FORBIDDEN"}`: breaker.Closed} {
		server := httptest.NewServer(reply(http.StatusForbidden, body))
		breakers := breaker.NewRegistry(breaker.Config{Failures: 1, Cooldown: time.Hour}, slog.New(slog.DiscardHandler))
		_, err := portone.New(portone.Config{URL: setting.URL(server.URL), Timeout: time.Minute}, breakers).Fetch(t.Context(), f.Account(), f.PaymentID)
		require.Error(t, err)

		require.NoError(t, breakers.ProbeJob().Pass(t.Context()))

		assert.Equal(t, want, breakers.Statuses()[0].State)
		server.Close()
	}
}

func TestRetryAfterPausesOnlyTheStoreThatWasAsked(t *testing.T) {
	for _, header := range []string{"600", time.Now().Add(10 * time.Minute).UTC().Format(http.TimeFormat)} {
		calls, other := 0, f.Account()
		other.PortOneStoreID = "store-2"
		client, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
			calls++
			w.Header().Set("Retry-After", header)
			reply(http.StatusTooManyRequests, "")(w, r)
		})

		for _, account := range []merchant.Account{f.Account(), f.Account(), other} {
			_, err := client.Fetch(t.Context(), account, f.PaymentID)
			var throttled *ports.ThrottledError
			require.ErrorAs(t, err, &throttled)
			assert.Greater(t, throttled.Wait, 5*time.Minute)
		}

		assert.Equal(t, 2, calls)
	}
}

func TestAListingMissesNothingWhenPaymentsLeaveThePeriodMeanwhile(t *testing.T) {
	const count = 1800
	type item struct {
		ID        string    `json:"id"`
		ChangedAt time.Time `json:"statusChangedAt"`
	}
	var all []item
	for i := range count { // The last 1,100 changed at one instant.
		all = append(all, item{strconv.Itoa(i), f.Now.Add(time.Duration(min(i, 700)) * time.Second)})
	}
	client, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Page   struct{ Number, Size int }
			Filter struct{ From time.Time }
		}
		require.NoError(t, json.Unmarshal([]byte(r.URL.Query().Get("requestBody")), &request))
		matching := all
		for len(matching) > 0 && !matching[0].ChangedAt.After(request.Filter.From) {
			matching = matching[1:]
		}
		matching = matching[min(len(matching), request.Page.Number*request.Page.Size):]
		assert.NoError(t, json.NewEncoder(w).Encode(map[string][]item{"items": matching[:min(len(matching), request.Page.Size)]}))
		all = all[10:]
	})

	seen := map[string]bool{}
	require.NoError(t, client.ListChanged(t.Context(), f.Account(), f.Now.Add(-time.Hour), f.Now.Add(time.Hour), func(listed []payment.Snapshot) error {
		for _, snapshot := range listed {
			seen[snapshot.PaymentID] = true
		}
		return nil
	}))

	assert.Len(t, seen, count)
}

func TestAWebhookMustBeFreshAndSignedWithTheSecret(t *testing.T) {
	secret, body := f.Account().WebhookSecret, []byte(`{"type":"Transaction.Paid","data":{"paymentId":"p1"}}`)
	signedAt := func(at time.Time) ports.Webhook {
		signer, err := standardwebhooks.NewWebhook(secret.Reveal())
		require.NoError(t, err)
		signature, err := signer.Sign("msg1", at, body)
		require.NoError(t, err)
		return ports.Webhook{ID: "msg1", Timestamp: strconv.FormatInt(at.Unix(), 10), Signature: "v1,b2xk " + signature, Body: body}
	}
	fresh, altered := signedAt(time.Now()), signedAt(time.Now())
	altered.Body = []byte(`{"type":"Transaction.Paid","data":{"paymentId":"p2"}}`)

	said, authentic := portone.Webhooks{}.Open(fresh, secret)
	assert.True(t, authentic)
	assert.Equal(t, ports.Notification{PaymentID: "p1", Paid: true, OnlyCharge: true}, said)
	for _, webhook := range []ports.Webhook{{}, altered, signedAt(time.Now().Add(-time.Hour))} {
		_, authentic = portone.Webhooks{}.Open(webhook, secret)
		assert.False(t, authentic)
	}
	_, authentic = portone.Webhooks{}.Open(fresh, merchant.NewSecret("whsec_b3RoZXI="))
	assert.False(t, authentic)
}

package sandbox_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shop is a merchant as PortOne's API sees it.
type shop struct {
	*rig
	storeID, channelKey, secret, webhookSecret string
	noticeURLs                                 []string
}

func (r *rig) newShop() *shop { return r.newShopAt("") }

func (r *rig) newShopAt(gateway string) *shop {
	m := r.control(http.MethodPost, "/merchants", object{"pg_provider": gateway})
	return &shop{
		rig: r, storeID: m["portone_store_id"].(string), channelKey: m["channel_key"].(string),
		secret: m["api_secret"].(string), webhookSecret: m["webhook_secret"].(string),
	}
}

// request is for a payment of 1,000 KRW.
func (s *shop) request(paymentID string, changes object) object {
	request := object{
		"storeId": s.storeID, "channelKey": s.channelKey, "paymentId": paymentID, "orderName": "Bread bag",
		"totalAmount": 1000, "currency": "CURRENCY_KRW", "payMethod": "CARD", "noticeUrls": s.noticeURLs, "customData": object{"a": 1},
	}
	maps.Copy(request, changes)
	return request
}

func (s *shop) attempt(paymentID string, options object) answer {
	body := object{"portone": s.request(paymentID, nil)}
	maps.Copy(body, options)
	return s.send(http.MethodPost, "/sandbox/pay", body)
}

func (s *shop) pay(paymentID string, options object) {
	s.t.Helper()
	got := s.attempt(paymentID, options)
	require.Equal(s.t, http.StatusOK, got.status, got.raw)
}

func (s *shop) api(method, path string, body any, headers ...string) answer {
	return s.send(method, path, body, append(headers, "Authorization", "PortOne "+s.secret)...)
}

func (s *shop) get(paymentID string) answer {
	return s.api(http.MethodGet, "/payments/"+paymentID, nil)
}

func (s *shop) list(path string, request object) answer {
	query, err := json.Marshal(request)
	require.NoError(s.t, err)
	return s.api(http.MethodGet, path+"?requestBody="+url.QueryEscape(string(query)), nil)
}

func (s *shop) inject(faults object) {
	s.control(http.MethodPut, "/merchants/"+s.storeID+"/faults", object{"portone": faults})
}

// books is charged, refunded and the number of refunds.
func (r *rig) books(paymentID string) string {
	books := r.control(http.MethodGet, "/payments/"+paymentID, nil)
	return fmt.Sprint(books["charged"], books["refunded"], books["refund_count"])
}

func assertError(t *testing.T, status int, kind string, got answer) {
	t.Helper()
	assert.Equal(t, status, got.status, got.raw)
	assert.Equal(t, kind, got.body["type"])
}

func TestAPaymentTakesAttemptsUntilOneSucceeds(t *testing.T) {
	s := newRig(t).newShop()
	assertError(t, http.StatusNotFound, "PAYMENT_NOT_FOUND", s.get("payment1"))
	assert.Equal(t, "0 0 0", s.books("unheardOf"))

	assert.Equal(t, "FAILURE_TYPE_PG", s.attempt("payment1", object{"outcome": "declined"}).body["code"])
	failed := s.get("payment1").body
	assert.Equal(t, "FAILED", failed["status"])
	assert.Contains(t, failed, "failedAt")
	assert.NotContains(t, failed, "channel")
	assert.Equal(t, "0 0 0", s.books("payment1"))

	s.pay("payment1", object{"discount": 100})
	paid := s.get("payment1").body
	assert.Subset(t, paid, object{"status": "PAID", "id": "payment1", "storeId": s.storeID, "currency": "KRW", "customData": `{"a":1}`, "disputes": []any{}})
	assert.Subset(t, paid["amount"], object{"total": 1000.0, "paid": 900.0, "discount": 100.0, "cancelled": 0.0})
	assert.Equal(t, "LIVE", at(paid, "channel", "type"))
	assert.NotEqual(t, failed["transactionId"], paid["transactionId"])
	assert.NotContains(t, paid, "failure")

	assert.Equal(t, http.StatusConflict, s.attempt("payment1", nil).status)
	assert.Equal(t, "1000 0 0", s.books("payment1"))
}

func TestTheBuyerCanSwapInATestChannel(t *testing.T) {
	s := newRig(t).newShop()
	s.pay("payment1", object{"test_channel": true})
	assert.Equal(t, "TEST", at(s.get("payment1").body, "channel", "type"))
}

func TestASecretReachesOnlyItsOwnStoreAndOnlyUntilRevoked(t *testing.T) {
	r := newRig(t)
	s, other := r.newShop(), r.newShop()
	s.pay("payment1", nil)

	assertError(t, http.StatusNotFound, "PAYMENT_NOT_FOUND", other.get("payment1"))
	assertError(t, http.StatusForbidden, "FORBIDDEN", other.get("payment1?storeId="+s.storeID))
	assertError(t, http.StatusForbidden, "FORBIDDEN", other.list("/payments", object{"filter": object{"storeId": s.storeID}}))
	assertError(t, http.StatusForbidden, "FORBIDDEN", other.cancel("payment1", object{"storeId": s.storeID}))

	r.control(http.MethodPost, "/merchants/"+s.storeID+"/revoke-secret", nil)
	assertError(t, http.StatusUnauthorized, "UNAUTHORIZED", s.get("payment1"))
	reissued := r.control(http.MethodPost, "/merchants/"+s.storeID+"/reissue-secret", nil)
	assertError(t, http.StatusUnauthorized, "UNAUTHORIZED", s.get("payment1"))
	s.secret = reissued["api_secret"].(string)
	assert.Equal(t, http.StatusOK, s.get("payment1").status)
}

func TestPreRegistrationCreatesNoPaymentAndEndsWithPaying(t *testing.T) {
	s := newRig(t).newShop()
	register := func() answer {
		return s.api(http.MethodPost, "/payments/payment1/pre-register", object{"totalAmount": 990})
	}

	assert.JSONEq(t, `{}`, register().raw)
	assertError(t, http.StatusNotFound, "PAYMENT_NOT_FOUND", s.get("payment1"))
	assert.Equal(t, http.StatusConflict, s.attempt("payment1", object{"check_registration": true}).status)
	s.pay("payment1", nil)
	assertError(t, http.StatusConflict, "ALREADY_PAID", register())
}

func TestListingsPageAndFilter(t *testing.T) {
	s := newRig(t).newShop()
	s.pay("payment1", nil)
	s.pay("payment2", object{"outcome": "pending"})
	s.pay("payment3", nil)
	afterPaying := time.Now()
	s.cancel("payment1", nil)
	ids := func(request object) (found []any) {
		for _, item := range s.list("/payments", request).body["items"].([]any) {
			found = append(found, at(item, "id"))
		}
		return found
	}

	byChange := object{"sortBy": "STATUS_CHANGED_AT", "sortOrder": "ASC"}
	assert.Equal(t, []any{"payment2", "payment3"}, ids(object{"filter": byChange, "page": object{"size": 2}}))
	assert.Equal(t, []any{"payment1"}, ids(object{"filter": byChange, "page": object{"size": 2, "number": 1}}))
	assert.Equal(t, []any{"payment1"}, ids(object{"filter": object{"from": afterPaying}}), "a refund moves a payment into a later window")
	assert.Empty(t, ids(object{"filter": object{"from": afterPaying, "timestampType": "CREATED_AT"}}))
	assert.Equal(t, []any{"payment2"}, ids(object{"filter": object{"status": []string{"PENDING"}}}))
	assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.list("/payments", object{"filter": object{"status": []string{"PAY_PENDING"}}}))
	assert.Empty(t, ids(object{"page": object{"size": 1000, "number": 59}}))
	assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.list("/payments", object{"page": object{"size": 1000, "number": 60}}))

	first := s.list("/payments-by-cursor", object{"size": 2}).body
	rest := s.list("/payments-by-cursor", object{"size": 2, "cursor": at(first, "items", 1, "cursor")}).body
	assert.Len(t, rest["items"], 1)
	assert.Equal(t, "payment3", at(rest, "items", 0, "payment", "id"))
}

func TestFaultsReachOneMerchantOrAll(t *testing.T) {
	r := newRig(t)
	s, other := r.newShop(), r.newShop()
	s.pay("payment1", nil)

	s.inject(object{"down": true})
	outage := s.get("payment1")
	assert.Equal(t, http.StatusServiceUnavailable, outage.status)
	assert.Nil(t, outage.body, "a proxy's page is not JSON")
	assert.Equal(t, http.StatusNotFound, other.get("payment1").status)

	s.inject(object{"unknown_status": true})
	r.control(http.MethodPut, "/faults", object{"portone": object{"rate_limited": true}})
	assert.Equal(t, http.StatusTooManyRequests, other.get("payment1").status)
	r.control(http.MethodPut, "/faults", object{})
	assert.Equal(t, "UNDER_REVIEW", s.get("payment1").body["status"])

	misspelt := r.send(http.MethodPut, "/sandbox/faults", object{"portone": object{"dwon": true}})
	assert.Equal(t, http.StatusBadRequest, misspelt.status)
	assert.Contains(t, misspelt.raw, "dwon")
	assert.Equal(t, http.StatusNotFound, r.send(http.MethodGet, "/sandbox/merchants/store-unknown/faults", nil).status)
}

func TestAClosedWindowFailsThePaymentAndAllowsAnotherAttempt(t *testing.T) {
	s := newRig(t).newShop()

	assert.Subset(t, s.attempt("payment1", object{"outcome": "closed"}).body, object{"code": "FAILURE_TYPE_PG", "pgCode": "PAY_PROCESS_CANCELED"})
	assert.Equal(t, "FAILED", s.get("payment1").body["status"])
	s.pay("payment1", nil)
	assert.Equal(t, "1000 0 0", s.books("payment1"))
}

func TestCallsBeforeRetryAfterAreCounted(t *testing.T) {
	s := paidShop(t)
	s.inject(object{"rate_limited": true, "retry_after_seconds": 600})
	assert.Equal(t, "600", s.get("payment1").header.Get("Retry-After"))
	s.get("payment2")
	s.inject(object{})
	assert.Equal(t, http.StatusOK, s.get("payment1").status)

	assert.Equal(t, object{"rate_limited": 2.0, "too_early": 2.0}, s.control(http.MethodGet, "/merchants/"+s.storeID+"/calls", nil))
	assert.Equal(t, object{"rate_limited": 1.0, "too_early": 1.0}, s.control(http.MethodGet, "/payments/payment1/calls", nil))
	assert.Equal(t, object{"rate_limited": 1.0, "too_early": 0.0}, s.control(http.MethodGet, "/payments/payment2/calls", nil))

	s.inject(object{"rate_limited": true})
	assert.Equal(t, "1", s.get("payment1").header.Get("Retry-After"))
}

package sandbox_test

import (
	"maps"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func partner(changes object) object {
	request := object{
		"id": "bakery", "name": "Bakery", "contact": object{"name": "Owner", "email": "owner@example.com"}, "defaultContractId": "free", "tags": []string{},
		"account": object{"bank": "SHINHAN", "currency": "KRW", "number": "110123456789", "holder": "Bakery"},
		"type":    object{"business": object{"companyName": "Bakery", "businessRegistrationNumber": "1234567891", "representativeName": "Owner"}},
	}
	maps.Copy(request, changes)
	return request
}

func marketplace(t *testing.T) *shop {
	s := newRig(t).newShop()
	assertError(t, http.StatusNotFound, "PLATFORM_CONTRACT_NOT_FOUND", s.api(http.MethodPost, "/platform/partners", partner(nil)))
	s.api(http.MethodPost, "/platform/contracts", object{
		"id": "free", "name": "Free", "platformFee": object{}, "settlementCycle": object{}, "platformFeeVatPayer": "MERCHANT", "subtractPaymentVatAmount": false,
	})
	require.Equal(t, "VERIFIED", at(s.api(http.MethodPost, "/platform/partners", partner(nil)).body, "partner", "account", "status"))
	return s
}

func (s *shop) transfer(id string, amount int, date string) answer {
	return s.api(http.MethodPost, "/platform/transfers/manual", object{"id": id, "partnerId": "bakery", "settlementAmount": amount, "settlementDate": date})
}

func TestAPartnerIsSavedThoughTheBankDeniesItsAccountAndOnlyInItsMode(t *testing.T) {
	s := marketplace(t)
	assertError(t, http.StatusConflict, "PLATFORM_PARTNER_ID_ALREADY_EXISTS", s.api(http.MethodPost, "/platform/partners", partner(nil)))
	assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.api(http.MethodPatch, "/platform/partners/bakery", object{"account": object{"number": "110-123"}}))
	assertError(t, http.StatusNotFound, "PLATFORM_PARTNER_NOT_FOUND", s.api(http.MethodGet, "/platform/partners/bakery?test=true", nil))

	s.control(http.MethodPut, "/bank-accounts/SHINHAN/110123456789", object{"holder": "Grocer"})
	assert.Equal(t, "VERIFY_FAILED", at(s.api(http.MethodPost, "/platform/partners", partner(object{"id": "second"})).body, "partner", "account", "status"))
	s.inject(object{"partners_disabled": true})
	assertError(t, http.StatusForbidden, "PLATFORM_NOT_ENABLED", s.api(http.MethodGet, "/platform/setting", nil))
}

func TestOnlyTheSettlementShowsAFailedPayoutAndItSumsADate(t *testing.T) {
	s := marketplace(t)
	s.transfer("a", 700, "2026-03-09")
	s.transfer("b", 300, "2026-03-09")
	s.transfer("future", 50, "2999-01-04")
	assertError(t, http.StatusConflict, "PLATFORM_TRANSFER_ID_ALREADY_USED", s.transfer("a", 700, "2026-03-09"))
	assertError(t, http.StatusBadRequest, "PLATFORM_NEGATIVE_AMOUNT_NOT_ALLOWED", s.transfer("c", -1, "2026-03-09"))
	statusOf := func(id string) any { return s.api(http.MethodGet, "/platform/transfers/"+id, nil).body["status"] }

	s.inject(object{"fail_payouts": 2})
	s.control(http.MethodPost, "/payouts/run", nil)
	s.restart()
	settlements := s.list("/platform/partner-settlements", object{"filter": object{}}).body["items"]
	require.Len(t, settlements, 1)
	assert.Subset(t, at(settlements, 0), object{"amount": 1000.0, "status": "PAYOUT_FAILED"})

	s.control(http.MethodPost, "/transfers/a/release", nil)
	s.control(http.MethodPost, "/payouts/run", nil)
	assert.Equal(t, []any{"PAID_OUT", "SETTLED", "SCHEDULED"}, []any{statusOf("a"), statusOf("b"), statusOf("future")})
}

package sandbox_test

import (
	"maps"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var withKey = []string{"Idempotency-Key", `"refund-0123456789abcdef"`}

func (s *shop) cancel(paymentID string, fields object, headers ...string) answer {
	body := object{"reason": "closed"}
	maps.Copy(body, fields)
	return s.api(http.MethodPost, "/payments/"+paymentID+"/cancel", body, headers...)
}

func (s *shop) cancellationWith(paymentID, field string, value any) object {
	for _, c := range s.get(paymentID).body["cancellations"].([]any) {
		if at(c, field) == value {
			return c.(object)
		}
	}
	return nil
}

func paidShop(t *testing.T) *shop {
	s := newRig(t).newShop()
	s.pay("payment1", nil)
	return s
}

func TestCancellationsAddUpToTheChargeAndNoMore(t *testing.T) {
	s := paidShop(t)
	s.pay("payment2", object{"outcome": "ready"})
	assertError(t, http.StatusNotFound, "PAYMENT_NOT_FOUND", s.cancel("payment3", nil))
	assertError(t, http.StatusConflict, "PAYMENT_NOT_PAID", s.cancel("payment2", nil))
	for _, bad := range []object{{"reason": ""}, {"amount": 0}, {"amount": "1"}, {"requester": "Admin"}} {
		assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.cancel("payment1", bad))
	}

	part := object{"amount": 300, "currentCancellableAmount": 1000}
	assert.Subset(t, s.cancel("payment1", part).body["cancellation"], object{"status": "SUCCEEDED", "totalAmount": 300.0, "trigger": "API"})
	assert.Equal(t, "PARTIAL_CANCELLED", s.get("payment1").body["status"])
	assertError(t, http.StatusConflict, "CANCELLABLE_AMOUNT_CONSISTENCY_BROKEN", s.cancel("payment1", part))
	assertError(t, http.StatusConflict, "CANCEL_AMOUNT_EXCEEDS_CANCELLABLE_AMOUNT", s.cancel("payment1", object{"amount": 701}))

	s.control(http.MethodPost, "/payments/payment1/console-refund", nil)
	cancelled := s.get("payment1").body
	assert.Equal(t, "CANCELLED", cancelled["status"])
	assert.Subset(t, cancelled["amount"], object{"paid": 1000.0, "cancelled": 1000.0})
	assert.Subset(t, s.control(http.MethodGet, "/payments/payment1", nil), object{"refunded_through_api": 300.0, "refunded_in_console": 700.0})
	assert.Equal(t, "CONSOLE", s.cancellationWith("payment1", "totalAmount", 700.0)["trigger"])
	assertError(t, http.StatusConflict, "PAYMENT_ALREADY_CANCELLED", s.cancel("payment1", nil))
	assert.Equal(t, "1000 1000 2", s.books("payment1"))
}

func TestAKeyReplaysItsAnswerUntilItExpires(t *testing.T) {
	s, part := paidShop(t), object{"amount": 300}
	for _, key := range []string{`refund-0123456789abcdef`, `"short"`} {
		assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.cancel("payment1", part, "Idempotency-Key", key))
	}

	first := s.cancel("payment1", part, withKey...)
	s.restart()
	assert.Equal(t, first.raw, s.cancel("payment1", part, withKey...).raw)
	assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.cancel("payment1", object{"amount": 400}, withKey...))
	assert.Equal(t, "1000 300 1", s.books("payment1"))

	s.inject(object{"expire_idempotency_keys": true})
	s.cancel("payment1", part, withKey...)
	assert.Equal(t, "1000 600 2", s.books("payment1"))
}

func TestAKeyReplaysAnErrorToo(t *testing.T) {
	s := paidShop(t)
	s.inject(object{"provider_errors": 1})

	for range 2 {
		refused := s.cancel("payment1", nil, withKey...)
		assertError(t, http.StatusBadGateway, "PG_PROVIDER", refused)
		assert.NotEmpty(t, refused.body["pgCode"])
	}
	assert.Equal(t, http.StatusOK, s.cancel("payment1", nil).status)
}

func TestAKeyThatIsStillRunningIsRefused(t *testing.T) {
	s := paidShop(t)
	s.inject(object{"refund_latency_ms": 2000})
	kinds := make([]any, 2)

	var calls sync.WaitGroup
	for i := range kinds {
		calls.Go(func() { kinds[i] = s.cancel("payment1", object{"amount": 300}, withKey...).body["type"] })
	}
	calls.Wait()

	assert.ElementsMatch(t, []any{nil, "IDEMPOTENCY_OUTSTANDING_REQUEST"}, kinds)
	assert.Equal(t, "1000 300 1", s.books("payment1"))
}

func TestALostReplyHasStillMovedTheMoney(t *testing.T) {
	s := paidShop(t)
	s.control(http.MethodPut, "/faults", object{"portone": object{"lose_refund_replies": 1}})

	_, err := s.try(http.MethodPost, s.url+"/payments/payment1/cancel", object{"reason": "closed"},
		withKey[0], withKey[1], "Authorization", "PortOne "+s.secret)

	require.Error(t, err)
	assert.Equal(t, "1000 1000 1", s.books("payment1"))
	assert.Equal(t, "SUCCEEDED", at(s.cancel("payment1", nil, withKey...).body, "cancellation", "status"))
	assert.Empty(t, s.control(http.MethodGet, "/faults", nil)["portone"])
}

func TestOnlyACancellationThatSucceedsMovesMoney(t *testing.T) {
	s := paidShop(t)
	s.inject(object{"refuse_refunds": 1, "fail_refunds": 1, "defer_refunds": 2})
	assertError(t, http.StatusConflict, "MAX_CANCEL_COUNT_REACHED", s.cancel("payment1", nil))
	assert.Equal(t, "FAILED", at(s.cancel("payment1", nil).body, "cancellation", "status"))

	for _, result := range []struct{ outcome, status, books string }{{"failed", "FAILED", "1000 0 0"}, {"succeeded", "SUCCEEDED", "1000 1000 1"}} {
		requested := s.cancel("payment1", nil).body["cancellation"]
		assert.Equal(t, "REQUESTED", at(requested, "status"))
		assert.Equal(t, "PAID", s.get("payment1").body["status"])
		assertError(t, http.StatusConflict, "CANCEL_AMOUNT_EXCEEDS_CANCELLABLE_AMOUNT", s.cancel("payment1", nil))

		s.control(http.MethodPost, "/payments/payment1/resolve-refund", object{"outcome": result.outcome})
		assert.Equal(t, result.status, s.cancellationWith("payment1", "id", at(requested, "id"))["status"])
		assert.Equal(t, result.books, s.books("payment1"))
	}
}

func TestTheTaxableAndTheExemptPartEachHaveABalance(t *testing.T) {
	const taxable, exempt = "CANCEL_TAX_AMOUNT_EXCEEDS_CANCELLABLE_TAX_AMOUNT", "CANCEL_TAX_FREE_AMOUNT_EXCEEDS_CANCELLABLE_TAX_FREE_AMOUNT"
	s := newRig(t).newShop()
	for _, bad := range []int{-1, 1001} {
		assert.Equal(t, http.StatusBadRequest, s.attempt("payment1", object{"portone": s.request("payment1", object{"taxFreeAmount": bad})}).status)
	}
	s.pay("payment1", object{"portone": s.request("payment1", object{"taxFreeAmount": 450})})
	assert.Subset(t, s.get("payment1").body["amount"], object{"total": 1000.0, "taxFree": 450.0, "vat": 50.0, "cancelledTaxFree": 0.0})

	assertError(t, http.StatusConflict, taxable, s.cancel("payment1", object{"amount": 551}))
	assertError(t, http.StatusConflict, taxable, s.cancel("payment1", object{"amount": 1000}))
	assertError(t, http.StatusConflict, exempt, s.cancel("payment1", object{"amount": 500, "taxFreeAmount": 451}))
	assertError(t, http.StatusBadRequest, "INVALID_REQUEST", s.cancel("payment1", object{"amount": 500, "taxFreeAmount": -1}))

	s.inject(object{"defer_refunds": 1})
	s.cancel("payment1", object{"amount": 400, "taxFreeAmount": 300})
	assertError(t, http.StatusConflict, exempt, s.cancel("payment1", object{"amount": 200, "taxFreeAmount": 151}))
	s.control(http.MethodPost, "/payments/payment1/resolve-refund", nil)
	assert.Subset(t, s.get("payment1").body["amount"], object{"cancelled": 400.0, "cancelledTaxFree": 300.0})

	s.control(http.MethodPost, "/payments/payment1/console-refund", object{"amount": 500})
	assert.Subset(t, s.get("payment1").body["amount"], object{"cancelled": 900.0, "cancelledTaxFree": 350.0})
	s.control(http.MethodPost, "/payments/payment1/console-refund", nil)
	assert.Subset(t, s.get("payment1").body["amount"], object{"cancelled": 1000.0, "cancelledTaxFree": 450.0})
}

func TestCancellationsAreInNeitherOrderOfTime(t *testing.T) {
	s := paidShop(t)
	amountsAfter := func(amount int) (amounts []any) {
		s.cancel("payment1", object{"amount": amount})
		for _, c := range s.get("payment1").body["cancellations"].([]any) {
			amounts = append(amounts, at(c, "totalAmount"))
		}
		return amounts
	}

	assert.Equal(t, []any{1.0}, amountsAfter(1))
	assert.Equal(t, []any{2.0, 1.0}, amountsAfter(2))
	assert.Equal(t, []any{2.0, 3.0, 1.0}, amountsAfter(3))
}

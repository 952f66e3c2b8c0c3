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
	assert.Equal(t, "CONSOLE", at(cancelled, "cancellations", 1, "trigger"))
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

	for i, result := range []struct{ outcome, status, books string }{{"failed", "FAILED", "1000 0 0"}, {"succeeded", "SUCCEEDED", "1000 1000 1"}} {
		assert.Equal(t, "REQUESTED", at(s.cancel("payment1", nil).body, "cancellation", "status"))
		assert.Equal(t, "PAID", s.get("payment1").body["status"])
		assertError(t, http.StatusConflict, "CANCEL_AMOUNT_EXCEEDS_CANCELLABLE_AMOUNT", s.cancel("payment1", nil))

		s.control(http.MethodPost, "/payments/payment1/resolve-refund", object{"outcome": result.outcome})
		assert.Equal(t, result.status, at(s.get("payment1").body, "cancellations", i+1, "status"))
		assert.Equal(t, result.books, s.books("payment1"))
	}
}

package marketplace

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
)

const allowance = 6

// limit exempts a documentation network in place of loopback, and gives one setting the allowance.
func limit(w *h.IsolatedWorld, setting, trustedProxies string) {
	w.Reconfigure(devstack.Settings{
		"RATE_LIMIT_EXEMPT": "192.0.2.0/24", "RATE_LIMIT_WINDOW": "1h", "REDIS_TIMEOUT": "5s",
		setting: strconv.Itoa(allowance), "TRUSTED_PROXIES": trustedProxies,
	})
	w.Spoil() // Redis keeps the counts.
}

// overAllowance makes two requests too many, taking turns between the replicas.
func overAllowance(t *testing.T, w *h.IsolatedWorld, path string, client func(i int) api.Client) map[string]int {
	errs := make([]error, allowance+2)
	for i := range errs {
		replica := w.Ports().URL(ports.FirstMainReplica + ports.Offset(i%2))
		errs[i] = client(i).Do(t.Context(), http.MethodGet, replica+"/api/v1"+path, nil, http.StatusOK)
	}
	return h.Tally(errs)
}

func TestReplicasShareRateLimitsThatOnlyATrustedProxyCanAttributeAndThatLapseWithoutRedis(t *testing.T) {
	w, ctx := h.Replicated(t, 2), t.Context()
	limited, unlimited := map[string]int{"ok": allowance, "rate_limited": 2}, map[string]int{"ok": allowance + 2}
	customer, other, bread := w.Customer(), w.Customer(), w.OpenShop().Sell(h.Bread(1))
	forwardedForMany := func(i int) api.Client { return w.With("X-Forwarded-For", fmt.Sprintf("203.0.113.%d", i+1)) }
	asCustomer := func(int) api.Client { return customer.Client }

	limit(w, "RATE_LIMIT_PER_ADDRESS", "")
	assert.Equal(t, limited, overAllowance(t, w, "/options", forwardedForMany))

	limit(w, "RATE_LIMIT_PER_ADDRESS", "127.0.0.0/8")
	assert.Equal(t, unlimited, overAllowance(t, w, "/options", forwardedForMany))
	assert.Equal(t, limited, overAllowance(t, w, "/options", func(i int) api.Client {
		return w.With("X-Forwarded-For", fmt.Sprintf("203.0.113.%d, 198.51.100.7", i+1))
	}), "what a client writes before the proxy's entry is ignored")

	limit(w, "RATE_LIMIT_PER_ACCOUNT", "")
	assert.Equal(t, limited, overAllowance(t, w, "/me", asCustomer))
	assert.NotEmpty(t, h.Must(customer.Send(ctx, http.MethodGet, w.Main("/me"), nil))(t).Header.Get("Retry-After"))
	h.Refused(t, h.ErrorOf(customer.Checkout(ctx, bread.ID)), http.StatusTooManyRequests, "rate_limited")
	me(t, other.Client)

	w.Kill("redis")
	assert.Equal(t, unlimited, overAllowance(t, w, "/me", asCustomer))
	search(t, customer.Client, "q=bread")
	buyAndGetRefunded(t, customer, bread)
}

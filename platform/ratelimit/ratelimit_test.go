package ratelimit_test

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/fault"
	"lastcall/platform/ratelimit"
	"lastcall/platform/redisconn/redistest"
)

var (
	proxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}
	client  = netip.MustParseAddr("203.0.113.7")
)

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	limiter := ratelimit.New(ratelimit.Config{TrustedProxies: proxies}, nil)
	for _, c := range []struct {
		peer    string
		headers []string
		want    string
	}{
		{"203.0.113.7", []string{"198.51.100.1"}, "203.0.113.7"},
		{"192.0.2.1", nil, "192.0.2.1"},
		{"::ffff:192.0.2.1", []string{"198.51.100.1, 203.0.113.7"}, "203.0.113.7"},
		{"192.0.2.1", []string{"198.51.100.1", "203.0.113.7, 192.0.2.2"}, "203.0.113.7"},
		{"192.0.2.1", []string{"203.0.113.7, unknown"}, "192.0.2.1"},
	} {
		assert.Equal(t, c.want, limiter.ClientAddress(netip.MustParseAddr(c.peer), c.headers).String())
	}
}

func TestReplicasShareOneAllowance(t *testing.T) {
	cfg := ratelimit.Config{Window: time.Hour, PerAccount: 2, Exempt: proxies}
	one, other, account := ratelimit.New(cfg, redistest.New(t)), ratelimit.New(cfg, redistest.New(t)), rand.Text()
	require.NoError(t, one.AllowAccount(t.Context(), client, account))
	require.NoError(t, other.AllowAccount(t.Context(), client, account))

	refusal, ok := errors.AsType[*fault.Error](one.AllowAccount(t.Context(), client, account))
	require.True(t, ok)
	assert.Equal(t, fault.KindRateLimited, refusal.Kind)
	assert.Greater(t, refusal.RetryAfter, 50*time.Minute)

	assert.NoError(t, one.AllowAccount(t.Context(), client, rand.Text()))
	assert.NoError(t, one.AllowAccount(t.Context(), netip.MustParseAddr("192.0.2.1"), account))
}

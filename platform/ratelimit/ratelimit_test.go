package ratelimit_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	mathrand "math/rand/v2"
	"net/netip"
	"strings"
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
	client  = ratelimit.Client{Address: netip.MustParseAddr("203.0.113.7")}
	silent  = slog.New(slog.DiscardHandler)
)

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	limiter := ratelimit.New(ratelimit.Config{TrustedProxies: proxies}, nil, silent)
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
		assert.Equal(t, c.want, limiter.ClientOf(netip.MustParseAddr(c.peer), c.headers).Address.String())
	}
}

func TestReplicasShareOneAllowance(t *testing.T) {
	cfg := ratelimit.Config{Window: time.Hour, PerAccount: 2, Exempt: proxies}
	one, other, account := ratelimit.New(cfg, redistest.New(t), silent), ratelimit.New(cfg, redistest.New(t), silent), rand.Text()
	require.NoError(t, one.AllowAccount(t.Context(), client, account))
	require.NoError(t, other.AllowAccount(t.Context(), client, account))

	refusal, ok := errors.AsType[*fault.Error](one.AllowAccount(t.Context(), client, account))
	require.True(t, ok)
	assert.Equal(t, fault.KindRateLimited, refusal.Kind)
	assert.Greater(t, refusal.RetryAfter, 50*time.Minute)

	assert.NoError(t, one.AllowAccount(t.Context(), client, rand.Text()))
	assert.NoError(t, one.AllowAccount(t.Context(), ratelimit.Client{Address: netip.MustParseAddr("192.0.2.1")}, account))
}

func TestAnUnlistedProxyCostsNobodyTheDefaultAllowanceAndAStrangerCannotPoseAsOne(t *testing.T) {
	var logged strings.Builder
	refused := func(cfg ratelimit.Config, peer string) (count int) {
		cfg.Window = time.Hour
		limiter := ratelimit.New(cfg, redistest.New(t), slog.New(slog.NewTextHandler(&logged, nil)))
		for range 1205 {
			if limiter.AllowAddress(t.Context(), limiter.ClientOf(netip.MustParseAddr(peer), []string{"198.51.100.1"})) != nil {
				count++
			}
		}
		return count
	}

	// Redis may still hold the counts of an earlier run.
	inNetwork := func(prefix string) string {
		return fmt.Sprintf("%s:%x:%x::9", prefix, mathrand.N(0xffff)+1, mathrand.N(0xffff)+1)
	}
	stranger := inNetwork("2001:db8")

	assert.Zero(t, refused(ratelimit.Config{}, inNetwork("fd00:1")))
	assert.Equal(t, 1, strings.Count(logged.String(), "TRUSTED_PROXIES"))
	assert.Equal(t, 5, refused(ratelimit.Config{}, stranger))
	assert.NotContains(t, logged.String(), stranger)
	assert.Equal(t, 1195, refused(ratelimit.Config{PerAddress: new(int64(10))}, inNetwork("fd00:1")), "an allowance that was set is for everyone")
}

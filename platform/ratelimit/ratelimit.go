// Package ratelimit counts requests in Redis, so that all replicas of both services share one allowance.
// While Redis is down it lets everything through.
package ratelimit

import (
	"context"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"lastcall/platform/fault"
	"lastcall/platform/redisconn"
)

// subscriberBits is the IPv6 prefix that one subscriber gets, and can change addresses within.
const subscriberBits = 64

// Config sets the allowances. Zero turns one off.
type Config struct {
	Window     time.Duration `env:"RATE_LIMIT_WINDOW" envDefault:"1m"`
	PerAccount int64         `env:"RATE_LIMIT_PER_ACCOUNT" envDefault:"300" least:"0"`
	PerAddress int64         `env:"RATE_LIMIT_PER_ADDRESS" envDefault:"1200" least:"0"`
	// Exempt clients have no limit.
	Exempt []netip.Prefix `env:"RATE_LIMIT_EXEMPT"`
	// TrustedProxies may say in X-Forwarded-For whom they speak for.
	TrustedProxies []netip.Prefix `env:"TRUSTED_PROXIES"`
}

// Limiter refuses what is over an allowance.
type Limiter struct {
	cfg   Config
	redis *redisconn.Client
}

// New returns a limiter.
func New(cfg Config, client *redisconn.Client) *Limiter {
	return &Limiter{cfg: cfg, redis: client}
}

// ClientAddress follows X-Forwarded-For from the right for as long as a trusted proxy wrote it.
// What stands further left was written by the client itself.
func (l *Limiter) ClientAddress(peer netip.Addr, forwardedFor []string) netip.Addr {
	client := peer.Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !within(l.cfg.TrustedProxies, client) {
			break
		}
		client = address.Unmap()
	}
	return client
}

// AllowAddress counts a request against the address that it came from.
func (l *Limiter) AllowAddress(ctx context.Context, client netip.Addr) error {
	if within(l.cfg.Exempt, client) {
		return nil
	}
	network, _ := client.Prefix(min(client.BitLen(), subscriberBits))
	return l.Allow(ctx, "address:"+network.String(), l.cfg.PerAddress, l.cfg.Window)
}

// AllowAccount counts a request against the account that made it.
func (l *Limiter) AllowAccount(ctx context.Context, client netip.Addr, accountID string) error {
	if within(l.cfg.Exempt, client) {
		return nil
	}
	return l.Allow(ctx, "account:"+accountID, l.cfg.PerAccount, l.cfg.Window)
}

// Allow counts one use of an allowance, whose window starts with its first use.
func (l *Limiter) Allow(ctx context.Context, name string, allowance int64, window time.Duration) error {
	if allowance == 0 {
		return nil
	}
	key := "rate:" + name
	var used *redis.IntCmd
	var left *redis.DurationCmd
	counted := l.redis.Atomically(ctx, func(pipe redis.Pipeliner) {
		used = pipe.Incr(ctx, key)
		pipe.ExpireNX(ctx, key, window)
		left = pipe.PTTL(ctx, key)
	}) == nil
	if !counted || used.Val() <= allowance {
		return nil
	}
	refusal := fault.New(fault.KindRateLimited, "rate_limited", "too many requests")
	refusal.RetryAfter = max(left.Val(), time.Second)
	return refusal
}

func within(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}

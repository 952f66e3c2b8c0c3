// Package ratelimit counts requests in Redis, so that all replicas of both services share one allowance.
// While Redis is down it lets everything through.
package ratelimit

import (
	"context"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"lastcall/platform/fault"
	"lastcall/platform/redisconn"
)

const (
	// subscriberBits is the IPv6 prefix that one subscriber gets, and can change addresses within.
	subscriberBits    = 64
	defaultPerAddress = 1200
	// perProxy is finite, because behind address translation any client can pass for a proxy.
	perProxy  = 100 * defaultPerAddress
	warnEvery = 10 * time.Minute
)

// sharedSpace is RFC 6598's, which clouds use inside their networks beside the private ranges.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// Config sets the allowances. Zero turns one off.
type Config struct {
	Window     time.Duration `env:"RATE_LIMIT_WINDOW" envDefault:"1m"`
	PerAccount int64         `env:"RATE_LIMIT_PER_ACCOUNT" envDefault:"300" least:"0"`
	PerKey     int64         `env:"RATE_LIMIT_PER_KEY" envDefault:"1200" least:"0"`
	// PerAddress is nil for the default, which is larger for an unlisted proxy.
	PerAddress *int64 `env:"RATE_LIMIT_PER_ADDRESS" least:"0"`
	// Exempt clients have no limit.
	Exempt []netip.Prefix `env:"RATE_LIMIT_EXEMPT"`
	// TrustedProxies may say in X-Forwarded-For whom they speak for.
	TrustedProxies []netip.Prefix `env:"TRUSTED_PROXIES"`
}

// Limiter refuses what is over an allowance.
type Limiter struct {
	cfg      Config
	redis    *redisconn.Client
	log      *slog.Logger
	warnedAt atomic.Int64
}

// New returns a limiter.
func New(cfg Config, client *redisconn.Client, log *slog.Logger) *Limiter {
	return &Limiter{cfg: cfg, redis: client, log: log}
}

// Client is where a request came from, as far as that can be believed.
type Client struct {
	Address netip.Addr
	// Forwards is whether that address says that it speaks for another.
	Forwards bool
}

// ClientOf follows X-Forwarded-For from the right for as long as a trusted proxy wrote it.
// What stands further left was written by the client itself.
func (l *Limiter) ClientOf(peer netip.Addr, forwardedFor []string) Client {
	client := peer.Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !within(l.cfg.TrustedProxies, client) {
			return Client{Address: client, Forwards: strings.TrimSpace(hop) != ""}
		}
		client = address.Unmap()
	}
	return Client{Address: client}
}

// AllowAddress counts a request against the address that it came from. A proxy on the installation's own network
// stands for everybody, so its default allowance is far larger.
func (l *Limiter) AllowAddress(ctx context.Context, client Client) error {
	if within(l.cfg.Exempt, client.Address) {
		return nil
	}
	allowance := int64(defaultPerAddress)
	if client.Forwards && !within(l.cfg.TrustedProxies, client.Address) {
		l.warnOfProxy(ctx, client.Address)
		if isInternal(client.Address) {
			allowance = perProxy
		}
	}
	if l.cfg.PerAddress != nil {
		allowance = *l.cfg.PerAddress
	}
	network, _ := client.Address.Prefix(min(client.Address.BitLen(), subscriberBits))
	return l.Allow(ctx, "address:"+network.String(), allowance, l.cfg.Window)
}

func isInternal(address netip.Addr) bool {
	return address.IsPrivate() || address.IsLoopback() || address.IsLinkLocalUnicast() || sharedSpace.Contains(address)
}

// warnOfProxy leaves a public address out of the log, since that may be a person's.
func (l *Limiter) warnOfProxy(ctx context.Context, address netip.Addr) {
	last, now := l.warnedAt.Load(), time.Now()
	if now.Sub(time.Unix(last, 0)) < warnEvery || !l.warnedAt.CompareAndSwap(last, now.Unix()) {
		return
	}
	peer := "a public address"
	if isInternal(address) {
		peer = address.String()
	}
	l.log.WarnContext(ctx, "X-Forwarded-For is ignored from a peer that is not in TRUSTED_PROXIES; list it if it is your proxy", "peer", peer)
}

// AllowAccount counts a request against the account that made it.
func (l *Limiter) AllowAccount(ctx context.Context, client Client, accountID string) error {
	if within(l.cfg.Exempt, client.Address) {
		return nil
	}
	return l.Allow(ctx, "account:"+accountID, l.cfg.PerAccount, l.cfg.Window)
}

// AllowKey counts a request against the API key that made it.
func (l *Limiter) AllowKey(ctx context.Context, client Client, keyID string) error {
	if within(l.cfg.Exempt, client.Address) {
		return nil
	}
	return l.Allow(ctx, "key:"+keyID, l.cfg.PerKey, l.cfg.Window)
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

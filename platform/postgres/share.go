package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"
)

// Share is a part of the pool, for work that must never keep an order or a payment waiting.
// Each of its statements and transactions has a deadline. Other work may use the whole pool.
type Share int

// The shares.
const (
	Browsing Share = iota + 1
	Reports
	// StockCounts come from many tills at once, and may all be waiting for stores that an import has locked.
	StockCounts
)

type shareKey struct{}

// Limit returns a context whose use of the database is kept to the share.
func (share Share) Limit(ctx context.Context) context.Context {
	return context.WithValue(ctx, shareKey{}, share)
}

func shareOf(ctx context.Context) Share {
	share, _ := ctx.Value(shareKey{}).(Share)
	return share
}

type shareLimit struct {
	places   chan struct{}
	deadline time.Duration
}

// shareLimits implements bun.QueryHook.
type shareLimits map[Share]shareLimit

func newShareLimits(cfg Config) shareLimits {
	return shareLimits{
		Browsing:    {places: make(chan struct{}, max(1, cfg.MaxConns/4)), deadline: cfg.BrowsingTimeout},
		Reports:     {places: make(chan struct{}, max(1, cfg.MaxConns/5)), deadline: cfg.ReportsTimeout},
		StockCounts: {places: make(chan struct{}, max(1, cfg.MaxConns/4)), deadline: cfg.ReportsTimeout},
	}
}

// take waits for a place in the context's share, if it has one. The wait has the deadline, and then the work has it anew.
// Without a place the context that it returns has ended, so the work fails before it gets a connection.
func (r shareLimits) take(ctx context.Context) (_ context.Context, release func()) {
	limit, limited := r[shareOf(ctx)]
	if !limited || current(ctx) != nil {
		return ctx, func() {}
	}
	waiting, stopWaiting := context.WithTimeout(ctx, limit.deadline)
	defer stopWaiting()
	select {
	case <-waiting.Done():
		return waiting, func() {}
	case limit.places <- struct{}{}:
	}
	working, cancel := context.WithTimeout(ctx, limit.deadline)
	return working, func() {
		cancel()
		<-limit.places
	}
}

type releaseKey struct{}

func (r shareLimits) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context {
	ctx, release := r.take(ctx)
	return context.WithValue(ctx, releaseKey{}, release)
}

func (shareLimits) AfterQuery(ctx context.Context, _ *bun.QueryEvent) {
	if release, ok := ctx.Value(releaseKey{}).(func()); ok {
		release()
	}
}

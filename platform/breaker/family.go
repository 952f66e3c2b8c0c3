package breaker

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/platform/fault"
)

const (
	// severalMembers that fail count as an outage of the dependency.
	severalMembers = 3
	// forgetAfter bounds how long an unused member is kept, and with it the secret in its probe.
	forgetAfter  = 10 * time.Minute
	probesAtOnce = 16
)

// Family guards a dependency that is called for many accounts, each behind a breaker of its own.
// Its line in a health report stops no call, so no account can shut another out.
type Family struct {
	registry *Registry
	// whole sees only the probe that needs no account. That tells an outage from one account's trouble.
	whole   probed
	suspect atomic.Bool

	mu      sync.Mutex
	members map[string]member
}

type member struct {
	probed
	usedAt time.Time
}

// NewFamily returns a family. Its probe must work without any account.
func (r *Registry) NewFamily(name string, deadline time.Duration, probe Call) *Family {
	f := &Family{registry: r, whole: probed{Breaker: r.breaker(name, name, deadline), try: probe}, members: map[string]member{}}
	r.watch(name, f)
	return f
}

// Do is Breaker.Do for one account. The probe is that account's own.
func (f *Family) Do(ctx context.Context, account string, deadline time.Duration, call, probe Call) error {
	err := f.member(account, probe).WithDeadline(deadline).Do(ctx, call)
	if fault.KindOf(err) == fault.KindUnavailable && !errors.Is(err, ErrOpen) {
		f.suspect.Store(true)
	}
	return err
}

func (f *Family) member(account string, probe Call) *Breaker {
	f.mu.Lock()
	defer f.mu.Unlock()
	m, known := f.members[account]
	if !known {
		m.Breaker = f.registry.breaker(f.whole.name, f.whole.name+":"+account, f.whole.deadline)
	}
	m.try, m.usedAt = probe, time.Now()
	f.members[account] = m
	return m.Breaker
}

func (f *Family) state() State {
	if len(f.failing()) >= severalMembers {
		return Open
	}
	return f.whole.state()
}

func (f *Family) failing() (failing []probed) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for account, m := range f.members {
		if time.Since(m.usedAt) > forgetAfter {
			delete(f.members, account)
		} else if m.state() != Closed {
			failing = append(failing, m.probed)
		}
	}
	return failing
}

func (f *Family) probe(ctx context.Context) {
	inDoubt := func() bool { return f.whole.state() != Closed || f.whole.circuit.Counts().ConsecutiveFailures > 0 }
	if f.suspect.Swap(false) || inDoubt() {
		if f.whole.call(ctx); inDoubt() {
			return
		}
	}
	var probes errgroup.Group
	probes.SetLimit(probesAtOnce)
	for _, m := range f.failing() {
		probes.Go(func() error {
			m.probe(ctx)
			return nil
		})
	}
	_ = probes.Wait()
}

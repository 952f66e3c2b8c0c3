package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5/pgxpool"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/ports"
)

// lab gives each row new stacks, and keeps the most memory that a service has used in any of them.
type lab struct {
	ctx      context.Context
	dir      string
	binaries install.Binaries
	rigs     []*rig
	peakMB   map[devstack.Service]float64
}

func newLab(ctx context.Context) *lab {
	binaries := must(install.BuildForLoad(ctx))
	// Not under /tmp, which may be in memory and would make every fsync free.
	dir := must(os.MkdirTemp(string(binaries), "bench-"))
	return &lab{ctx: ctx, dir: dir, binaries: binaries, peakMB: map[devstack.Service]float64{}}
}

func (l *lab) startStack() *rig { return l.start(l.binaries) }

// startRelease runs the programs of an earlier commit.
func (l *lab) startRelease(commit string) *rig {
	binaries := install.Binaries(filepath.Join(l.dir, commit))
	check(binaries.BuildRelease(l.ctx, commit))
	return l.start(binaries)
}

func (l *lab) start(binaries install.Binaries) *rig {
	r := &rig{ctx: l.ctx, lab: l, isRelease: binaries != l.binaries, home: must(os.MkdirTemp(l.dir, "stack-"))}
	base, release, err := ports.Reserve(l.ctx)
	check(err)
	r.releasePorts = release
	r.Stack = must(devstack.Start(l.ctx, devstack.Config{
		Home: r.home, PortBase: base, Replicas: 1, Broker: devstack.ApacheKafka, Binaries: binaries,
		Progress: io.Discard, OnCrash: func(crash error) { fmt.Fprintln(os.Stderr, crash) },
	}))
	l.rigs = append(l.rigs, r)
	r.Client = r.Stack.Client()
	r.info = must(r.Info(l.ctx))
	r.db = must(pgxpool.New(l.ctx, r.info.MainDatabaseURL))
	r.awaitHealth()
	return r
}

func (l *lab) stopStacks() {
	for _, r := range l.rigs {
		if !r.isRelease {
			r.noteMemory()
		}
	}
	progress("peak memory so far: main-backend %.0f MB, payment-backend %.0f MB", l.peakMB[devstack.MainBackend], l.peakMB[devstack.PaymentBackend])
	l.discardStacks()
}

func (l *lab) discardStacks() {
	for _, r := range l.rigs {
		r.db.Close()
		r.Stop()
		r.releasePorts()
		os.RemoveAll(r.home)
	}
	l.rigs = nil
}

func (l *lab) close() {
	l.discardStacks()
	os.RemoveAll(l.dir)
}

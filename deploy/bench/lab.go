package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/jackc/pgx/v5/pgxpool"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	"lastcall/deploy/devstack/install"
	"lastcall/deploy/devstack/ports"
)

const memoryLimitMB = 150

// lab gives each row new stacks, and keeps the most memory that a service has used in any of them.
type lab struct {
	ctx      context.Context
	dir      string
	binaries install.Binaries
	rigs     []*rig
	peakMB   map[devstack.Service]float64
}

// rig is a running stack with the default settings.
type rig struct {
	*devstack.Stack
	api.Client
	ctx          context.Context
	lab          *lab
	info         api.Info
	home         string
	db           *pgxpool.Pool
	releasePorts func()
}

func newLab(ctx context.Context) *lab {
	binaries := install.Binaries(filepath.Join(must(install.RepositoryRoot()), "bin", "release"))
	check(binaries.Build(ctx, install.Programs...))
	// Not under /tmp, which may be in memory and would make every fsync free.
	dir := must(os.MkdirTemp(string(binaries), "bench-"))
	return &lab{ctx: ctx, dir: dir, binaries: binaries, peakMB: map[devstack.Service]float64{}}
}

func (l *lab) startStack() *rig {
	r := &rig{ctx: l.ctx, lab: l, home: must(os.MkdirTemp(l.dir, "stack-"))}
	base, release, err := ports.Reserve(l.ctx)
	check(err)
	r.releasePorts = release
	r.Stack = must(devstack.Start(l.ctx, devstack.Config{
		Home: r.home, PortBase: base, Replicas: 1, Broker: devstack.ApacheKafka, Binaries: l.binaries,
		Progress: io.Discard, OnCrash: func(crash error) { fmt.Fprintln(os.Stderr, crash) },
	}))
	l.rigs = append(l.rigs, r)
	r.Client = r.Stack.Client()
	r.info = must(r.Info(l.ctx))
	r.db = must(pgxpool.New(l.ctx, r.info.MainDatabaseURL))
	r.awaitHealth()
	return r
}

func (r *rig) awaitHealth() {
	await("both services to be healthy", func() bool {
		return must(r.Health(r.ctx, r.MainURL)).Status == "ok" && must(r.Health(r.ctx, r.PaymentURL)).Status == "ok"
	})
}

// restartMain gives main-backend other settings.
func (r *rig) restartMain(settings devstack.Settings) {
	r.noteMemory()
	r.Override(settings)
	must(r.Processes(string(devstack.MainBackend))).Stop()
	check(r.Resume(r.ctx))
	r.awaitHealth()
}

var peakResident = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

func (r *rig) noteMemory() {
	for _, service := range devstack.Services {
		status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", must(r.Processes(string(service)))[0].PID())))
		megabytes := must(strconv.ParseFloat(string(peakResident.FindSubmatch(status)[1]), 64)) * 1024 / 1e6
		r.lab.peakMB[service] = max(r.lab.peakMB[service], megabytes)
	}
}

func (l *lab) stopStacks() {
	for _, r := range l.rigs {
		r.noteMemory()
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

func (l *lab) memoryResults() (results []result) {
	for _, service := range devstack.Services {
		results = append(results, result{what: "Peak resident memory of " + string(service), unit: "MB", ours: l.peakMB[service], target: atMost(memoryLimitMB)})
	}
	return results
}

func (r *rig) exec(statement string, args ...any) { must(r.db.Exec(r.ctx, statement, args...)) }

func (r *rig) count(query string, args ...any) (count int) {
	check(r.db.QueryRow(r.ctx, query, args...).Scan(&count))
	return count
}

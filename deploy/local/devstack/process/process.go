// Package process runs a server as a child that can be stopped, killed, frozen and started again,
// and that never outlives its parent.
package process

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"time"
)

const (
	startTimeout = 2 * time.Minute
	// stopTimeout leaves a service the time to drain.
	stopTimeout  = 30 * time.Second
	probeTimeout = 2 * time.Second
	pollInterval = 25 * time.Millisecond
)

// Spec says how to run a server.
type Spec struct {
	Name string
	// Command prepares whatever one run needs. It is called at every start.
	Command func(ctx context.Context) (*exec.Cmd, error)
	// Ready returns nil once the server takes requests.
	Ready func(ctx context.Context) error
	// StopSignal asks for a clean exit. The default is SIGTERM.
	StopSignal syscall.Signal
}

// Process is one server over all its runs. Its methods are idempotent and safe for concurrent use.
type Process struct {
	spec    Spec
	logFile string
	onCrash func(error)

	mu  sync.Mutex
	run *run
}

// New returns a process that has not been started. Its output is appended to <logDir>/<name>.log,
// and onCrash hears of every exit that nobody asked for.
func New(spec Spec, logDir string, onCrash func(error)) *Process {
	return &Process{spec: spec, logFile: filepath.Join(logDir, spec.Name+".log"), onCrash: onCrash}
}

func (p *Process) Name() string { return p.spec.Name }

func (p *Process) LogFile() string { return p.logFile }

// PID is that of the latest run.
func (p *Process) PID() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.run.cmd.Process.Pid
}

// Start launches or thaws the server, and returns when it is ready.
func (p *Process) Start(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()

	if p.run.alive() {
		p.run.thaw()
		return p.awaitReady(ctx)
	}
	cmd, err := p.spec.Command(ctx)
	if err != nil {
		return fmt.Errorf("prepare %s: %w", p.spec.Name, err)
	}
	if p.run, err = launch(cmd, p.logFile); err != nil {
		return fmt.Errorf("start %s: %w", p.spec.Name, err)
	}
	if err := p.awaitReady(ctx); err != nil {
		return err
	}
	go p.reportCrash(p.run)
	return nil
}

// Stop asks the server to exit and waits for it. One that takes too long is killed.
func (p *Process) Stop() {
	p.ifAlive(func(r *run) { r.stop(cmp.Or(p.spec.StopSignal, syscall.SIGTERM), stopTimeout) })
}

// Kill ends the server and its children without warning.
func (p *Process) Kill() { p.ifAlive((*run).kill) }

// Freeze suspends the server and its children: connections stay open and get no answer.
func (p *Process) Freeze() { p.ifAlive((*run).freeze) }

func (p *Process) ifAlive(act func(*run)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.run.alive() {
		act(p.run)
	}
}

func (p *Process) awaitReady(ctx context.Context) error {
	for {
		probeCtx, cancel := context.WithTimeout(ctx, probeTimeout)
		err := p.spec.Ready(probeCtx)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-p.run.exited:
			return p.exitError(p.run)
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready (%w): %w; see %s", p.spec.Name, ctx.Err(), err, p.logFile)
		case <-time.After(pollInterval):
		}
	}
}

func (p *Process) reportCrash(r *run) {
	<-r.exited
	if !r.exitRequested.Load() {
		p.onCrash(p.exitError(r))
	}
}

func (p *Process) exitError(r *run) error {
	return fmt.Errorf("%s ended (%s). The last lines of %s:\n%s", p.spec.Name, r.cmd.ProcessState, p.logFile, tail(p.logFile))
}

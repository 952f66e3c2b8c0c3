package process

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	ps "github.com/shirou/gopsutil/v4/process"
)

// run is one life of a server, from launch to exit.
type run struct {
	cmd           *exec.Cmd
	guard         *guard
	exited        chan struct{}
	exitRequested atomic.Bool
	// frozen is the server and its children while they are suspended.
	frozen []int
}

func launch(cmd *exec.Cmd, logFile string) (*run, error) {
	defer closeInherited(cmd)
	log, err := os.OpenFile(logFile, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	// In a group of its own the server misses the terminal's Ctrl-C, so the parent decides the order of stopping.
	cmd.SysProcAttr.Setpgid = true

	guard, err := startGuard()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		guard.dismiss()
		return nil, err
	}
	guard.watch(cmd.Process.Pid)

	r := &run{cmd: cmd, guard: guard, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // The outcome is in cmd.ProcessState.
		guard.dismiss()
		close(r.exited)
	}()
	return r, nil
}

func (r *run) alive() bool {
	if r == nil {
		return false
	}
	select {
	case <-r.exited:
		return false
	default:
		return true
	}
}

// freeze reaches the children one by one, because PostgreSQL's leave their parent's process group.
func (r *run) freeze() {
	pid := r.cmd.Process.Pid
	signal(syscall.SIGSTOP, pid) // First, so that it starts no further child.
	r.frozen = append(childrenOf(pid), pid)
	r.guard.watch(r.frozen...)
	signal(syscall.SIGSTOP, r.frozen...)
}

func (r *run) thaw() {
	signal(syscall.SIGCONT, r.frozen...)
	r.frozen = nil
	r.guard.watch(r.cmd.Process.Pid)
}

func (r *run) kill() {
	r.exitRequested.Store(true)
	r.freeze()
	signal(syscall.SIGKILL, r.frozen...)
	<-r.exited
	// A child that is still dying holds shared memory that the next run would find in use.
	for slices.ContainsFunc(r.frozen, running) {
		time.Sleep(pollInterval)
	}
}

func (r *run) stop(request syscall.Signal, waitLimit time.Duration) {
	r.exitRequested.Store(true)
	r.thaw()
	signal(request, r.cmd.Process.Pid)
	select {
	case <-r.exited:
	case <-time.After(waitLimit):
		r.kill()
	}
}

func signal(sig syscall.Signal, pids ...int) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, sig) // It fails only for a process that has already gone.
	}
}

func childrenOf(pid int) []int {
	children, _ := (&ps.Process{Pid: int32(pid)}).ChildrenWithContext(context.Background()) // One that has gone has none.
	pids := make([]int, len(children))
	for i, child := range children {
		pids[i] = int(child.Pid)
	}
	return pids
}

func running(pid int) bool {
	status, err := (&ps.Process{Pid: int32(pid)}).StatusWithContext(context.Background())
	return err == nil && !slices.Contains(status, ps.Zombie)
}

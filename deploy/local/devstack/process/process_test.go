package process

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	ps "github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// family is a server with one child. It is ready once it has written both their ids.
type family struct {
	*Process
	pidFile string
	crashes chan error
}

func newFamily(t *testing.T) family {
	dir := t.TempDir()
	f := family{pidFile: filepath.Join(dir, "pids"), crashes: make(chan error, 1)}
	f.Process = New(Spec{
		Name: "server",
		Command: func(context.Context) (*exec.Cmd, error) {
			script := `trap 'kill $!; echo drained; exit' TERM; sleep 600 & echo $$ $! > "$0.new"; mv "$0.new" "$0"; wait`
			return Command("/bin/sh", "-c", script, f.pidFile), os.RemoveAll(f.pidFile)
		},
		Ready: func(context.Context) error { _, err := os.Stat(f.pidFile); return err },
	}, dir, func(crash error) { f.crashes <- crash })
	t.Cleanup(f.Kill)
	require.NoError(t, f.Start(t.Context()))
	return f
}

func (f family) pids(t *testing.T) []int {
	content, err := os.ReadFile(f.pidFile)
	require.NoError(t, err)
	pids := make([]int, 2)
	_, err = fmt.Sscan(string(content), &pids[0], &pids[1])
	require.NoError(t, err)
	return pids
}

func awaitAll(t *testing.T, pids []int, state func(int) bool) {
	t.Helper()
	require.Eventually(t, func() bool { return state(pids[0]) && state(pids[1]) }, time.Minute, pollInterval)
}

func suspended(pid int) bool {
	status, _ := (&ps.Process{Pid: int32(pid)}).StatusWithContext(context.Background())
	return slices.Contains(status, ps.Stop)
}

func gone(pid int) bool { return !running(pid) }

func TestFreezingAndKillingReachTheChildren(t *testing.T) {
	f := newFamily(t)
	pids := f.pids(t)

	f.Freeze()
	awaitAll(t, pids, suspended)
	require.NoError(t, f.Start(t.Context()))
	awaitAll(t, pids, func(pid int) bool { return running(pid) && !suspended(pid) })

	f.Kill()
	assert.False(t, slices.ContainsFunc(pids, running))
	require.NoError(t, f.Start(t.Context()))
	assert.NotEqual(t, pids, f.pids(t))
	assert.Empty(t, f.crashes)
}

func TestAFrozenServerStillStopsCleanly(t *testing.T) {
	f := newFamily(t)
	f.Freeze()

	f.Stop()

	assert.Equal(t, "drained", tail(f.LogFile()))
	assert.Empty(t, f.crashes)
}

func TestTheGuardKillsAFrozenServerWhenItsParentIsGone(t *testing.T) {
	f := newFamily(t)
	f.Freeze()

	require.NoError(t, f.run.guard.input.Close()) // What the parent's death does.

	awaitAll(t, f.pids(t), gone)
}

func TestAnExitThatNobodyAskedForIsReported(t *testing.T) {
	f := newFamily(t)

	signal(syscall.SIGTERM, f.pids(t)[0])

	assert.ErrorContains(t, <-f.crashes, "drained")
}

func TestAFailedStartShowsTheLog(t *testing.T) {
	p := New(Spec{
		Name: "server",
		Command: func(context.Context) (*exec.Cmd, error) {
			return Command("/bin/sh", "-c", "echo no such setting; exit 1"), nil
		},
		Ready: func(context.Context) error { return os.ErrNotExist },
	}, t.TempDir(), func(crash error) { t.Error(crash) })

	assert.ErrorContains(t, p.Start(t.Context()), "no such setting")
}

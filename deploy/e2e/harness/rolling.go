package harness

import (
	"fmt"
	"os/exec"
	"testing"

	"lastcall/deploy/devstack"
)

// InTurn is Replicated for a test that is not parallel, so that one stack serves a whole package.
func InTurn(t *testing.T, replicas int) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	return isolate(t, Must(stacks.borrow(replicas))(t))
}

// Roll restarts a service's replicas one at a time, with extra settings. Subcommands get these too, until the next Roll.
// They are never undone, so the stack is not lent out again.
func (w *IsolatedWorld) Roll(service devstack.Service, settings devstack.Settings) {
	w.t.Helper()
	w.Spoil()
	w.stack.Override(settings)
	for i := range w.stack.cfg.Replicas {
		replica := fmt.Sprintf("%s-%d", service, i+1)
		w.Stop(replica)
		w.Start(replica)
	}
}

// Command is a Subcommand that has not been started, for a test that reads or changes its environment.
func (w *IsolatedWorld) Command(service devstack.Service, args ...string) *exec.Cmd {
	return w.stack.Command(w.ctx, service, args...)
}

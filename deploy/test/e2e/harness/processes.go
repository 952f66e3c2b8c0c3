package harness

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
)

// Kill takes the process names of the sandbox's routes and acts on them in turn, as do Stop, Freeze and Start.
func (w *IsolatedWorld) Kill(names ...string) { w.t.Helper(); w.control("kill", names) }

func (w *IsolatedWorld) Stop(names ...string) { w.t.Helper(); w.control("stop", names) }

func (w *IsolatedWorld) Freeze(names ...string) { w.t.Helper(); w.control("freeze", names) }

func (w *IsolatedWorld) Start(names ...string) { w.t.Helper(); w.control("start", names) }

func (w *IsolatedWorld) control(action string, names []string) {
	w.t.Helper()
	for _, name := range names {
		require.NoError(w.t, w.Control(w.ctx, name, action))
	}
}

// Reconfigure restarts both services with extra settings, which last until the end of the test.
func (w *IsolatedWorld) Reconfigure(settings devstack.Settings) {
	w.t.Helper()
	w.reconfigured = true
	w.stack.Override(settings)
	w.Stop(services()...)
	require.NoError(w.t, w.stack.Resume(w.ctx))
}

// RestartStack is Ctrl-C and `make run` again. With crash, every process gets SIGKILL first.
func (w *IsolatedWorld) RestartStack(crash bool) {
	w.t.Helper()
	if crash {
		w.stack.Kill()
	}
	w.stack.Stop()
	w.stack.Stack = Must(devstack.Start(w.ctx, w.stack.cfg))(w.t)
}

func services() []string {
	return []string{string(devstack.MainBackend), string(devstack.PaymentBackend)}
}

// Roll restarts a service's replicas one at a time, with extra settings. Subcommands get these too, until the next Roll.
// They are never undone, so the stack is not lent out again.
func (w *IsolatedWorld) Roll(service devstack.Service, settings devstack.Settings) {
	w.t.Helper()
	w.Spoil()
	w.stack.Override(settings)
	for i := range w.stack.cfg.Replicas {
		replica := fmt.Sprintf("%s-%d", service, i+1)
		if w.stack.cfg.Replicas == 1 {
			replica = string(service)
		}
		w.Stop(replica)
		w.Start(replica)
	}
}

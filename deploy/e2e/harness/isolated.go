package harness

import (
	"bytes"
	"errors"
	"os/exec"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	"lastcall/deploy/devstack/servers"
)

// IsolatedWorld has its stack to itself, and so may move the clock, inject faults and kill processes.
// The stack may hold the shops, events and clock of tests that had it before.
type IsolatedWorld struct {
	*World
	reconfigured, spoilt, corrupted bool
}

// Isolated makes the test parallel and lends it a stack.
func Isolated(t *testing.T) *IsolatedWorld {
	t.Helper()
	return Replicated(t, 1)
}

// Replicated is Isolated with several replicas of each service, named main-backend-1 and so on.
func Replicated(t *testing.T, replicas int) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	t.Parallel()
	return isolate(t, Must(stacks.borrow(replicas))(t))
}

func isolate(t *testing.T, s *stack) *IsolatedWorld {
	w := &IsolatedWorld{World: newWorld(t, s)}
	// Cleanups run last to first, and each of them also if the one before has failed.
	t.Cleanup(func() { stacks.giveBack(s, !t.Failed() && !w.spoilt && len(w.excused) == 0) })
	t.Cleanup(func() {
		if !w.corrupted {
			w.verify(func(api.Violation) bool { return true })
		}
	})
	t.Cleanup(w.heal)
	return w
}

// Spoil keeps later tests off this stack, for a test that leaves behind something that would mislead them.
func (w *IsolatedWorld) Spoil() { w.spoilt = true }

// Corrupt drops the closing checks and the stack, for a test that breaks the promises by hand.
func (w *IsolatedWorld) Corrupt() { w.spoilt, w.corrupted = true, true }

// heal ends every fault, and waits until the services have noticed.
func (w *IsolatedWorld) heal() {
	if w.reconfigured {
		w.stack.Override(nil)
		w.Stop(services()...)
	}
	require.NoError(w.t, w.stack.Resume(w.ctx))
	w.Inject(api.Faults{})
	for _, shop := range w.shops {
		shop.Inject(api.Faults{})
	}
	Eventually(w.t, func(c *assert.CollectT) {
		for _, service := range []string{w.MainURL, w.PaymentURL} {
			health := Must(w.Health(w.ctx, service))(c)
			assert.Equal(c, "ok", health.Status, "%s: %+v", service, health)
		}
	})
}

// Inject replaces PortOne's faults for every store.
func (w *IsolatedWorld) Inject(faults api.Faults) {
	w.t.Helper()
	require.NoError(w.t, w.SetFaults(w.ctx, faults))
}

// Pass moves business time forward.
func (w *IsolatedWorld) Pass(d time.Duration) {
	w.t.Helper()
	require.NoError(w.t, w.Advance(w.ctx, d))
}

// PassUntil moves business time to the instant, or less than a second past it.
func (w *IsolatedWorld) PassUntil(instant time.Time) {
	w.t.Helper()
	w.Pass(instant.Sub(w.Time()))
}

// Kill takes the process names of the sandbox's routes and acts on them in turn, as do Stop, Freeze and Start.
func (w *IsolatedWorld) Kill(names ...string)   { w.t.Helper(); w.control("kill", names) }
func (w *IsolatedWorld) Stop(names ...string)   { w.t.Helper(); w.control("stop", names) }
func (w *IsolatedWorld) Freeze(names ...string) { w.t.Helper(); w.control("freeze", names) }
func (w *IsolatedWorld) Start(names ...string)  { w.t.Helper(); w.control("start", names) }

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

// Postgres has the folders of a service's database server: Bin for pg_dump, and Dir, which a start makes anew
// if it has been removed.
func (w *IsolatedWorld) Postgres(service devstack.Service) servers.Postgres {
	return w.stack.Postgres(service)
}

// SQL connects to a service's database as the superuser. The pool outlasts a restart of the server.
func (w *World) SQL(service devstack.Service) *pgxpool.Pool {
	w.t.Helper()
	url := w.Info.MainDatabaseURL
	if service == devstack.PaymentBackend {
		url = w.Info.PaymentDatabaseURL
	}
	db := Must(pgxpool.New(w.ctx, url))(w.t)
	w.t.Cleanup(db.Close)
	return db
}

// Kafka connects to the stack's broker. Keys go to the partitions that the services would choose.
func (w *World) Kafka(options ...kgo.Opt) *kgo.Client {
	w.t.Helper()
	options = append([]kgo.Opt{kgo.SeedBrokers(w.Info.KafkaBrokers...), kgo.RecordPartitioner(servicePartitioner)}, options...)
	client := Must(kgo.NewClient(options...))(w.t)
	w.t.Cleanup(client.Close)
	return client
}

// Output is how a subcommand ended.
type Output struct {
	Stdout, Stderr string
	ExitCode       int
}

// Subcommand runs a service's binary with that service's settings.
func (w *World) Subcommand(service devstack.Service, args ...string) Output {
	w.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := w.stack.Command(w.ctx, service, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		require.NoError(w.t, err)
	}
	require.NotContains(w.t, stderr.String(), raceReport)
	return Output{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: cmd.ProcessState.ExitCode()}
}

func services() []string {
	return []string{string(devstack.MainBackend), string(devstack.PaymentBackend)}
}

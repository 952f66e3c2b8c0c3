package harness

import (
	"bytes"
	"errors"
	"os/exec"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
)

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
	if cmd.ProcessState.Success() {
		w.witness.seeSubcommand(args, stdout.Bytes())
	}
	return Output{Stdout: stdout.String(), Stderr: stderr.String(), ExitCode: cmd.ProcessState.ExitCode()}
}

// Command is a Subcommand that has not been started, for a test that reads or changes its environment.
func (w *IsolatedWorld) Command(service devstack.Service, args ...string) *exec.Cmd {
	return w.stack.Command(w.ctx, service, args...)
}

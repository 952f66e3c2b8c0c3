package harness

import (
	"context"
	"errors"
	"io"
	"os"
	"testing"

	"lastcall/deploy/local/devstack"
)

// attached puts the shared tests on the stack that is running at LASTCALL_PORT_BASE, with its logs in LASTCALL_HOME.
var attached = os.Getenv("LASTCALL_E2E_ATTACH") == "true"

func runAttached(m *testing.M) error {
	ctx := context.Background()
	cfg, err := devstack.ConfigFromEnv(io.Discard)
	if err != nil {
		return err
	}
	s := &stack{cfg: cfg}
	if s.Stack, err = devstack.Attach(ctx, cfg); err != nil {
		return err
	}
	if len(serviceLogs(s.LogDir())) == 0 {
		return errors.New("the services' logs are not in " + s.LogDir())
	}
	if s.info, err = s.Client().Info(ctx); err != nil {
		return err
	}
	stacks = &pool{shared: func() (*stack, error) { return s, nil }}
	if m.Run() != 0 {
		return errors.New("tests failed")
	}
	return nil
}

func needOwnStack(t *testing.T) {
	t.Helper()
	if attached {
		t.Skip("it needs a stack of its own, and LASTCALL_E2E_ATTACH is set")
	}
}

// Package harness runs black-box tests against real processes.
//
// A test starts with Shared or Isolated, opens shops and signs customers in. When it ends, the harness holds
// everything that it did against the gateway's books and the services' audit, and reads their logs.
// A package of such tests needs:
//
//	func TestMain(m *testing.M) { harness.Main(m) }
package harness

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"

	"lastcall/deploy/local/devstack/install"
)

// parallelTests is above Go's default, the number of cores, because these tests mostly wait.
const parallelTests = "12"

// stacks is this test binary's. Go gives tests no other way to reach what TestMain has set up.
var stacks *pool

// Main builds the services, with the race detector if the tests have it, runs the tests, and stops every stack.
func Main(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, "FAIL:", err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	if err := flag.Set("test.parallel", parallelTests); err != nil {
		return err
	}
	flag.Parse()
	if attached {
		return runAttached(m)
	}
	binaries, err := build(context.Background())
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "lastcall-e2e-")
	if err != nil {
		return err
	}
	stacks = newPool(dir, binaries)
	if m.Run() != 0 {
		err = errors.New("tests failed")
	}
	if err := errors.Join(err, stacks.close()); err != nil {
		return fmt.Errorf("%w\nThe stacks' logs are in %s", err, dir)
	}
	return os.RemoveAll(dir)
}

// build uses one folder for all test packages, so only the first of them has anything to link.
func build(ctx context.Context) (install.Binaries, error) {
	if info, _ := debug.ReadBuildInfo(); !slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return install.BuildForLoad(ctx)
	}
	root, err := install.RepositoryRoot()
	if err != nil {
		return "", err
	}
	binaries := install.Binaries(filepath.Join(root, "bin", "e2e"))
	if err := binaries.Build(ctx, "-race", install.MainBackend, install.PaymentBackend, install.Sandbox); err != nil {
		return "", err
	}
	return binaries, binaries.Build(ctx, install.Broker)
}

package devstack

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"lastcall/deploy/local/devstack/ports"
	"lastcall/deploy/local/devstack/process"
)

const (
	// startPatience covers a first start, which installs and compiles.
	startPatience = 10 * time.Minute
	probeTimeout  = 2 * time.Second
	probeInterval = 200 * time.Millisecond
)

// AwaitRunning reports whether the configured stack is up. It waits for one that someone else is still starting.
func AwaitRunning(ctx context.Context, cfg Config) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	for attempt := 0; ; attempt++ {
		silence := probe(ctx, cfg.PortBase)
		if silence == nil || !inUse(cfg.Home) {
			return silence == nil, nil
		}
		if attempt == 0 {
			fmt.Fprintf(cfg.Progress, "Waiting for the stack in %s to answer on port %d and up\n", cfg.Home, cfg.PortBase)
		}
		select {
		case <-ctx.Done():
			return false, fmt.Errorf("the stack in %s does not answer: %w", cfg.Home, silence)
		case <-time.After(probeInterval):
		}
	}
}

// Attach returns a stack that someone else runs. It has addresses and logs, and no processes to control.
func Attach(ctx context.Context, cfg Config) (*Stack, error) {
	if err := probe(ctx, cfg.PortBase); err != nil {
		return nil, fmt.Errorf("no stack answers on port %d and up: %w", cfg.PortBase, err)
	}
	return &Stack{cfg: cfg, home: &home{dir: cfg.Home}}, nil
}

func probe(ctx context.Context, base ports.Base) error {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	for _, url := range []string{base.URL(ports.Sandbox) + "/sandbox/info", base.URL(ports.MainBackend) + "/livez", base.URL(ports.PaymentBackend) + "/livez"} {
		if err := process.Answering(url)(ctx); err != nil {
			return err
		}
	}
	return nil
}

func inUse(home string) bool {
	lock, err := os.Open(filepath.Join(home, lockFile))
	if err != nil {
		return false
	}
	defer lock.Close()
	return syscall.Flock(int(lock.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) != nil
}

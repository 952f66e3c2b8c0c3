package devstack

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"strconv"
	"strings"
	"time"

	"lastcall/deploy/local/devstack/ports"
)

// InThePast runs work on a new home's stack with business time set back, and then brings that time up to the present.
// The stack is on other ports, so that nobody who waits for the usual ones meets its clock.
// It does nothing for a home that is in the present, and starts over where an interrupted call stopped.
func InThePast(ctx context.Context, cfg Config, ago time.Duration, work func(*Stack) error) error {
	if behind, err := setBackIfNew(ctx, cfg, ago); err != nil || !behind {
		return err
	}
	base, release, err := ports.Reserve(ctx)
	if err != nil {
		return err
	}
	defer release()
	// Days pass in a moment here. The verifier stays out, or it would get ahead of the ticks and count corrections,
	// and a tick is in Redis by the time that its request is answered, so that work can wait for it to be counted.
	settings := Settings{"INSIGHTS_VERIFY_DELAY": (2 * ago).String(), "INSIGHTS_COLLECTOR": "direct", "INSIGHTS_DIRECT_TIMEOUT": "10s"}
	maps.Copy(settings, cfg.Settings)
	cfg.PortBase, cfg.Replicas, cfg.Settings = base, 1, settings

	stack, err := Start(ctx, cfg)
	if err != nil {
		return err
	}
	defer stack.Stop()
	if err := work(stack); err != nil {
		return err
	}
	return stack.Client().Advance(ctx, -clockOffset(stack.clockFile()))
}

func setBackIfNew(ctx context.Context, cfg Config, ago time.Duration) (behind bool, err error) {
	h, err := openHome(cfg.Home)
	if err != nil {
		return false, err
	}
	defer h.close()
	if err := cfg.PortBase.CheckFree(ctx); err != nil { // Before the clock is touched, and before the wait.
		return false, err
	}
	existing, err := os.ReadDir(h.data(""))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if len(existing) == 0 {
		err = os.WriteFile(h.data(clockFileName), strconv.AppendInt(nil, -int64(ago.Seconds()), 10), 0o644)
	}
	return clockOffset(h.data(clockFileName)) < 0, err
}

// clockOffset is zero if nobody has moved the clock.
func clockOffset(file string) time.Duration {
	text, _ := os.ReadFile(file)
	seconds, _ := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return time.Duration(seconds) * time.Second
}

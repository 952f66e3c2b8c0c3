package harness

import (
	"testing"

	"lastcall/deploy/local/devstack/install"
)

// Bulk is Isolated on a new stack without the race detector, which would make thousands of purchases take many minutes.
// The test is not parallel, since it keeps every core busy.
func Bulk(t *testing.T) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	binaries := Must(install.BuildForLoad(t.Context()))(t)
	s := Must(startStack(stacks.dir, binaries, 1))(t)
	stacks.loans <- struct{}{}
	w := isolate(t, s)
	w.Spoil()
	return w
}

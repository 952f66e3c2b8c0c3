package harness

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/install"
)

// Released is Isolated on a stack that runs an earlier commit, built from git. Upgrade brings it to this checkout.
func Released(t *testing.T, commit string) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	t.Parallel()
	binaries := install.Binaries(filepath.Join(Must(install.RepositoryRoot())(t), "bin", "releases", commit))
	require.NoError(t, binaries.BuildRelease(t.Context(), commit))

	stacks.loans <- struct{}{}
	w := isolate(t, Must(startStack(stacks.dir, binaries, 1))(t))
	w.Spoil()
	w.answers.documents = nil // They describe this checkout, and the release stores some answers.
	return w
}

// Upgrade stops everything, migrates, and starts this checkout's programs on the same data.
func (w *IsolatedWorld) Upgrade() {
	w.t.Helper()
	w.stack.cfg.Binaries = stacks.binaries
	w.RestartStack(false)
}

// DataDir has the folders of the servers and of the tick logs.
func (w *IsolatedWorld) DataDir() string { return filepath.Join(w.stack.cfg.Home, "data") }

package harness

import (
	"os/exec"
	"path"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/install"
	"lastcall/deploy/local/devstack/process"
)

// Released is Isolated on a stack that runs an earlier commit, built from git. Upgrade brings it to this checkout.
func Released(t *testing.T, commit string) *IsolatedWorld {
	t.Helper()
	needOwnStack(t)
	ctx, dir := t.Context(), t.TempDir()
	archive, binaries := filepath.Join(dir, "source.tar"), filepath.Join(stacks.dir, commit)
	require.NoError(t, process.Run(exec.CommandContext(ctx, "git", "-C", Must(install.RepositoryRoot())(t), "archive", "--output", archive, commit)))
	require.NoError(t, process.Run(exec.CommandContext(ctx, "tar", "-xf", archive, "-C", dir)))
	// Without its folder in the binaries, the build is cached from one run to the next.
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", binaries+"/")
	for _, program := range install.Programs {
		build.Args = append(build.Args, "lastcall/.../cmd/"+path.Base(program)) // A release may have it in another folder.
	}
	build.Dir = dir
	require.NoError(t, process.Run(build))

	stacks.loans <- struct{}{}
	w := isolate(t, Must(startStack(stacks.dir, install.Binaries(binaries), 1))(t))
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

package testenv

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestServersAreUsedOnlyWhileTheirOwnerRuns(t *testing.T) {
	root := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(root, "bin"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(root, "go.work"), nil, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(root, serversFile), []byte(`{"TEST_REDIS_URL":"redis://test.invalid"}`), 0o600))
	t.Chdir(filepath.Join(root, "bin"))
	owner, err := os.Open(filepath.Join(root, serversFile))
	require.NoError(t, err)
	require.NoError(t, syscall.Flock(int(owner.Fd()), syscall.LOCK_EX))

	addresses, err := runningServers()
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"TEST_REDIS_URL": "redis://test.invalid"}, addresses)

	require.NoError(t, owner.Close())
	addresses, err = runningServers()
	assert.ErrorContains(t, err, "have stopped")
	assert.Empty(t, addresses)
}

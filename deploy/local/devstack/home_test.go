package devstack

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAClosedHomeIsFreeWhileAChildProcessIsStillStarting(t *testing.T) {
	dir := t.TempDir()
	first, err := openHome(dir)
	require.NoError(t, err)
	childsCopy, err := syscall.Dup(int(first.lock.Fd()))
	require.NoError(t, err)
	defer syscall.Close(childsCopy)
	first.close()

	second, err := openHome(dir)

	require.NoError(t, err)
	second.close()
}

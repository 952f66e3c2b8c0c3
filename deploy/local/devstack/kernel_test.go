package devstack

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMongoDB7IsForNewDataOnTheKernelsThatStop8(t *testing.T) {
	choose := func(k kernel, dir string) string {
		program, err := k.mongoDBFor(t.Context(), dir, "8.0", func(context.Context) (string, error) { return "7.0", nil })
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, "WiredTiger"), nil, 0o600))
		return program
	}
	for k, want := range map[kernel]string{
		"": "8.0", "6.8.0-45-generic": "8.0", "6.18.44": "8.0", "6.19-rc1": "7.0", "6.19.3-arch1": "7.0", "7.0.13": "7.0", "7.0.14": "8.0", "7.1.0": "8.0",
	} {
		dir := t.TempDir()
		assert.Equal(t, []string{want, want, want}, []string{choose(k, dir), choose("6.19.0", dir), choose("7.3.0", dir)}, k)
	}

	failed := errors.New("mongodb ended before it was ready")
	assert.ErrorContains(t, kernel("6.19.3").explain(failed, "data/mongodb"), "SERVER-121912")
	assert.Equal(t, failed, kernel("7.3.0").explain(failed, "data/mongodb"))
}

package pictures

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// FuzzImageHeaders calls the project's own readers without the renderer, whose recovery would hide a panic.
func FuzzImageHeaders(f *testing.F) {
	paths, err := filepath.Glob("testdata/*.*")
	require.NoError(f, err)
	for _, path := range paths {
		upload, err := os.ReadFile(path)
		require.NoError(f, err)
		f.Add(upload)
	}
	f.Fuzz(func(t *testing.T, upload []byte) {
		file, err := recognise(upload)
		if err != nil {
			return
		}
		header, err := file.header()
		if err != nil {
			return
		}
		assert.GreaterOrEqual(t, file.bytesPerPixel(header), 1.0, "no picture may pass the memory limit as if it cost nothing")
		file.appearance()
	})
}

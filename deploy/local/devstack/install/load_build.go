package install

import (
	"context"
	"path/filepath"
)

// BuildForLoad builds every program without the race detector, for the runs that put a stack under load.
func BuildForLoad(ctx context.Context) (Binaries, error) {
	root, err := RepositoryRoot()
	if err != nil {
		return "", err
	}
	binaries := Binaries(filepath.Join(root, "bin", "load"))
	return binaries, binaries.Build(ctx, Programs...)
}

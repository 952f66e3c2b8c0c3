package install

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"lastcall/deploy/local/devstack/process"
)

// FirstRelease is its commit.
const FirstRelease = "8535085"

// BuildRelease builds every program as it was at an earlier commit, from git.
func (b Binaries) BuildRelease(ctx context.Context, commit string) error {
	source, err := SourceAt(ctx, commit)
	if err != nil {
		return err
	}
	var programs []string
	for _, program := range Programs {
		programs = append(programs, "lastcall/.../cmd/"+path.Base(program)) // A release may have it in another folder.
	}
	return b.buildIn(ctx, source, programs...)
}

// SourceAt is a folder with the repository's files at a commit. Go's cache knows a package by its folder, so this one
// stays where it is. -trimpath would serve too, but would compile every dependency a second time.
func SourceAt(ctx context.Context, commit string) (string, error) {
	root, err := RepositoryRoot()
	if err != nil {
		return "", err
	}
	cache, err := OpenCache(io.Discard)
	if err != nil {
		return "", err
	}
	return cache.once("source-"+commit, func(dir string) error {
		if err := os.Mkdir(dir, 0o755); err != nil {
			return err
		}
		archive := filepath.Join(dir, "source.tar")
		defer os.Remove(archive)
		if err := process.Run(exec.CommandContext(ctx, "git", "-C", root, "archive", "--output", archive, commit)); err != nil {
			return err
		}
		return process.Run(exec.CommandContext(ctx, "tar", "-xf", archive, "-C", dir))
	})
}

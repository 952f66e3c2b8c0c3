package install

import (
	"context"
	"os"
	"os/exec"
	"path"
	"path/filepath"

	"lastcall/deploy/local/devstack/process"
)

// BuildRelease builds every program as it was at an earlier commit, from git.
func (b Binaries) BuildRelease(ctx context.Context, commit string) error {
	root, err := RepositoryRoot()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "lastcall-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	archive := filepath.Join(dir, "source.tar")
	// Without its folder in the binaries, the build is cached from one run to the next.
	build := exec.CommandContext(ctx, "go", "build", "-trimpath", "-o", string(b)+"/")
	for _, program := range Programs {
		build.Args = append(build.Args, "lastcall/.../cmd/"+path.Base(program)) // A release may have it in another folder.
	}
	build.Dir = dir
	for _, step := range []*exec.Cmd{
		exec.CommandContext(ctx, "git", "-C", root, "archive", "--output", archive, commit), exec.CommandContext(ctx, "tar", "-xf", archive, "-C", dir), build,
	} {
		if err := process.Run(step); err != nil {
			return err
		}
	}
	return nil
}

package install

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"lastcall/deploy/local/devstack/process"
)

var (
	condaPackages = []string{"postgresql=18.6", "redis-server=8.8.0", "mongodb=8.0.23"}
	condaClients  = []string{"micromamba", "mamba", "conda"}

	// ErrNoDatabases is a machine on which they can be neither installed nor found.
	ErrNoDatabases = errors.New("the stack needs PostgreSQL 15 or later, Redis and MongoDB")
	errNoConda     = errors.New("none of micromamba, mamba and conda is on PATH")
)

// Databases is where the database programs are.
type Databases struct {
	// PostgresBin holds postgres, initdb, pg_dump and the rest.
	PostgresBin string
	Redis       string
	MongoDB     string
}

// Databases returns the pinned conda-forge builds, or else the programs on PATH.
func (c Cache) Databases(ctx context.Context) (Databases, error) {
	bin, installErr := c.fromConda(ctx, condaPackages...)
	if installErr == nil {
		return Databases{PostgresBin: bin, Redis: filepath.Join(bin, "redis-server"), MongoDB: filepath.Join(bin, "mongod")}, nil
	}
	databases, missing := databasesOnPath()
	if len(missing) > 0 {
		return Databases{}, fmt.Errorf("%w. Install micromamba, which then fetches all three, or put %s on PATH (%w)",
			ErrNoDatabases, strings.Join(missing, ", "), installErr)
	}
	return databases, nil
}

// MongoDB7 returns the older mongod, for the kernels on which the usual one does not start.
func (c Cache) MongoDB7(ctx context.Context) (string, error) {
	bin, err := c.fromConda(ctx, "mongodb=7.0.34")
	return filepath.Join(bin, "mongod"), err
}

func (c Cache) fromConda(ctx context.Context, packages ...string) (bin string, err error) {
	entry := strings.ReplaceAll(strings.Join(packages, "_"), "=", "-")
	dir, err := c.once(entry, func(dir string) error { return c.createCondaEnv(ctx, dir, packages) })
	return filepath.Join(dir, "bin"), err
}

func (c Cache) createCondaEnv(ctx context.Context, dir string, packages []string) error {
	for _, name := range condaClients {
		client, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		fmt.Fprintf(c.progress, "Installing %s into %s (first run only)\n", strings.Join(packages, ", "), c.dir)
		args := []string{"create", "--yes", "--quiet", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}
		return process.Run(exec.CommandContext(ctx, client, append(args, packages...)...))
	}
	return errNoConda
}

func databasesOnPath() (databases Databases, missing []string) {
	find := func(name string) string {
		path, err := exec.LookPath(name)
		if err != nil {
			missing = append(missing, name)
		}
		return path
	}
	databases = Databases{PostgresBin: filepath.Dir(find("initdb")), Redis: find("redis-server"), MongoDB: find("mongod")}
	return databases, missing
}

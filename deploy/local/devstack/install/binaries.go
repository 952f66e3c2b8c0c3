package install

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"

	"lastcall/deploy/local/devstack/process"
)

// The repository's programs that a stack runs. Each binary takes the last element as its name.
const (
	MainBackend    = "lastcall/main-backend/cmd/main-backend"
	PaymentBackend = "lastcall/payment-backend/cmd/payment-backend"
	Sandbox        = "lastcall/deploy/local/sandbox/cmd/sandbox"
	Broker         = "lastcall/deploy/local/devstack/cmd/broker"
)

// Programs are all four.
var Programs = []string{MainBackend, PaymentBackend, Sandbox, Broker}

// Binaries is a folder of programs built from the repository.
type Binaries string

// Path is the binary of a package.
func (b Binaries) Path(pkg string) string { return filepath.Join(string(b), filepath.Base(pkg)) }

// Build runs `go build` with the given flags and packages. What is up to date is not linked again.
func (b Binaries) Build(ctx context.Context, args ...string) error {
	root, err := RepositoryRoot()
	if err != nil {
		return err
	}
	return b.buildIn(ctx, root, args...)
}

func (b Binaries) buildIn(ctx context.Context, root string, args ...string) error {
	lock, err := awaitLock(filepath.Join(string(b), ".lock"))
	if err != nil {
		return err
	}
	defer lock.Close()
	// Without a commit stamped into them, binaries stay current across commits and build in any user's checkout.
	build := exec.CommandContext(ctx, "go", append([]string{"build", "-buildvcs=false", "-o", string(b) + "/"}, args...)...)
	build.Dir = root
	build.Env = append(os.Environ(), "GOWORK="+filepath.Join(root, "go.work"))
	return process.Run(build)
}

// RepositoryRoot is the checkout that holds the working directory.
func RepositoryRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.work")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("run this inside the Lastcall repository: there is no go.work here or above")
}

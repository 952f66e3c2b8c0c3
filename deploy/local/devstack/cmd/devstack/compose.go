package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"lastcall/deploy/local/devstack/install"
)

const enginePatience = 15 * time.Second

// orCompose turns the lack of database servers into `make up`, in a checkout where a Docker engine answers.
// It returns any other error as it is.
func orCompose(ctx context.Context, cause error) error {
	root, noCheckout := install.RepositoryRoot()
	if !errors.Is(cause, install.ErrNoDatabases) || noCheckout != nil || !engineAnswers(ctx) {
		return cause
	}
	fmt.Println("PostgreSQL, Redis and MongoDB cannot be had here, but Docker answers. Handing over to `make up`, on port 8000 and up.")
	up := exec.CommandContext(ctx, "make", "up")
	up.Dir, up.Stdout, up.Stderr = root, os.Stdout, os.Stderr
	return up.Run()
}

func engineAnswers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, enginePatience)
	defer cancel()
	return exec.CommandContext(ctx, "docker", "info").Run() == nil
}

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

// serversFile is where tests look for the addresses. They trust it only while it is locked.
const serversFile = "bin/test-servers.json"

type brokerChoice struct {
	Broker devstack.Broker `env:"LASTCALL_BROKER" default:"kfake" help:"kfake or apache."`
}

type serversCommand struct{ brokerChoice }

func (c *serversCommand) Run(ctx context.Context) error {
	file, err := lockServersFile()
	if err != nil {
		return err
	}
	defer file.Close()
	return unlessInterrupted(ctx, devstack.WithTestServers(ctx, c.Broker, os.Stderr, func(settings devstack.Settings) error {
		if err := json.NewEncoder(file).Encode(settings); err != nil {
			return err
		}
		fmt.Println("The test servers are up, and `go test` in this checkout finds them. Ctrl-C stops them and deletes their data.")
		<-ctx.Done()
		return nil
	}))
}

func lockServersFile() (*os.File, error) {
	root, err := install.RepositoryRoot()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(root, serversFile)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	if err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		err = errors.New("this checkout's test servers are already running")
	}
	if err == nil {
		err = file.Truncate(0)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

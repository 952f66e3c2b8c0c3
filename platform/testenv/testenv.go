// Package testenv finds the real servers that adapter tests run on.
package testenv

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// serversFile lists the addresses of the servers of `make servers`, which holds a lock on it while they run.
const serversFile = "bin/test-servers.json"

// Get returns a server's address, from the environment or else from `make servers`.
// A missing server fails the test. Only -short, which `make test-unit` passes, skips it.
func Get(t testing.TB, name string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a server")
	}
	if address := os.Getenv(name); address != "" {
		return address
	}
	addresses, err := runningServers()
	if addresses[name] == "" {
		t.Fatalf("%s is not set, and no test servers were found (%v). Run `make servers` in another terminal, or `make test`", name, err)
	}
	return addresses[name]
}

func runningServers() (map[string]string, error) {
	root, err := checkout()
	if err != nil {
		return nil, err
	}
	file, err := os.Open(filepath.Join(root, serversFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The ports of servers that have stopped may now belong to another program.
	if syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) == nil {
		return nil, fmt.Errorf("those in %s have stopped", serversFile)
	}
	var addresses map[string]string
	err = json.NewDecoder(file).Decode(&addresses)
	return addresses, err
}

func checkout() (string, error) {
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.work")); err == nil {
			return dir, nil
		}
	}
	return "", errors.Join(err, errors.New("there is no go.work here or above"))
}

// Package testenv finds the real servers that adapter tests run on.
package testenv

import (
	"os"
	"testing"
)

// Get returns a server's address. A missing server fails the test; it never skips it.
func Get(t testing.TB, name string) string {
	t.Helper()
	address := os.Getenv(name)
	if address == "" {
		t.Fatalf("%s is not set: run the tests with `make test`, which starts the servers", name)
	}
	return address
}

// Package contracttest holds a service's payload types to the JSON examples in docs/contracts.
package contracttest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Example returns the example with a name such as "events/payment.captured".
func Example(t testing.TB, name string) []byte {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if example, err := fileIn(dir, name); err == nil {
			return example
		}
	}
	t.Fatalf("docs/contracts has no example named %s", name)
	return nil
}

// RoundTrip decodes an example into T and encodes it again. A field that either side lacks fails the test.
func RoundTrip[T any](t testing.TB, name string) T {
	t.Helper()
	example := Example(t, name)
	var payload T
	decoder := json.NewDecoder(bytes.NewReader(example))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&payload))
	Matches(t, name, payload)
	return payload
}

// Matches requires that payload encodes to the example.
func Matches(t testing.TB, name string, payload any) {
	t.Helper()
	encoded, err := json.Marshal(payload)
	require.NoError(t, err)
	require.JSONEq(t, string(Example(t, name)), string(encoded))
}

func fileIn(root, name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(root, "docs", "contracts", name+".json"))
}

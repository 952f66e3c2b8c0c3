package journal_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/sandbox/internal/journal"
)

func TestAWriteCutShortAtAnyByteLosesOnlyItself(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table")
	change := func(edit func(*journal.Table[int])) []byte {
		table, err := journal.Open[int](path)
		require.NoError(t, err)
		edit(table)
		require.NoError(t, table.Close())
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		return content
	}
	acknowledged := change(func(table *journal.Table[int]) {
		require.NoError(t, table.Put("zero", 0))
		require.NoError(t, table.Put("deleted", 1))
		require.NoError(t, table.Delete("deleted"))
	})
	whole := change(func(table *journal.Table[int]) { require.NoError(t, table.Put("torn", 2)) })

	for length := len(acknowledged); length < len(whole); length++ {
		require.NoError(t, os.WriteFile(path, whole[:length], 0o600))
		change(func(table *journal.Table[int]) { require.NoError(t, table.Put("later", 3)) })
		change(func(table *journal.Table[int]) {
			assert.Equal(t, map[string]int{"zero": 0, "later": 3}, maps.Collect(table.All()))
		})
	}
}

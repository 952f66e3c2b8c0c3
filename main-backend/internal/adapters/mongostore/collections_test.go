package mongostore

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAContextClaimsAndErasesEachCollection(t *testing.T) {
	erasedBy := map[string]any{`"orders"`: (*Archive).Scrub}

	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	var opened []string
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, call := range regexp.MustCompile(`\.Collection\(([^,)]+)`).FindAllStringSubmatch(string(source), -1) {
			if !strings.HasSuffix(file, "_test.go") {
				opened = append(opened, call[1])
			}
		}
	}

	require.NotEmpty(t, opened)
	for _, name := range opened {
		assert.Contains(t, erasedBy, name, "erase the new collection's personal data, and list it here")
	}
}

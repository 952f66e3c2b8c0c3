package servicetest

import (
	"bytes"
	"flag"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"lastcall/platform/service"
	"lastcall/platform/web"
)

var update = flag.Bool("update", false, "write the API document, in place of comparing it")

// NewServer returns a server whose routes can be listed, and not called.
func NewServer(title web.Title) *web.Server {
	return service.NewServer(title, service.Config{}, nil, nil, nil, slog.New(slog.DiscardHandler))
}

// DocumentIsCurrent compares the server's OpenAPI document with the committed file.
func DocumentIsCurrent(t *testing.T, server *web.Server, path string) {
	t.Helper()
	document, err := server.Document()
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(path, document, 0o644))
	}
	committed, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(document, committed), "%s is out of date: run `make generate`", filepath.Base(path))
}

var (
	codeInSource = regexp.MustCompile(`fault\.(?:Conflict\(|New\(fault\.\w+, )"(\w+)"`)
	// unseenCodes reach no client: one is between the services, and the other is for events.
	unseenCodes = []string{"signed_out", "malformed_event"}
)

// ErrorCodesAreListed requires that the document lists each code in the source of the service and the platform,
// and that the manual explains each code in the document.
func ErrorCodesAreListed(t *testing.T, server *web.Server, root, module string) {
	t.Helper()
	text, err := server.Document()
	require.NoError(t, err)
	var document struct {
		Components struct {
			Schemas struct {
				ErrorCode struct{ Enum []string } `yaml:"ErrorCode"`
			}
		}
	}
	require.NoError(t, yaml.Unmarshal(text, &document))
	listed := document.Components.Schemas.ErrorCode.Enum

	for _, code := range slices.Concat(codesIn(t, filepath.Join(root, module, "internal")), codesIn(t, filepath.Join(root, "platform"))) {
		assert.Contains(t, slices.Concat(listed, unseenCodes), code, "add it to httpapi/error_codes.go")
	}
	manual, err := os.ReadFile(filepath.Join(root, "docs", "clients.md"))
	require.NoError(t, err)
	for _, code := range listed {
		assert.True(t, bytes.Contains(manual, []byte("`"+code+"`")), "docs/clients.md lacks %s", code)
	}
}

func codesIn(t *testing.T, dir string) (codes []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range codeInSource.FindAllSubmatch(source, -1) {
			codes = append(codes, string(match[1]))
		}
		return err
	}))
	require.NotEmpty(t, codes)
	return codes
}

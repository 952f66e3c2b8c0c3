// Package servicetest holds a service's settings to their documentation.
package servicetest

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/caarlos0/env/v11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var variable = regexp.MustCompile("`([A-Z0-9_]+)`")

// SettingsAreDocumented compares cfg's variables and defaults with the page's tables for both services and for this one.
func SettingsAreDocumented(t *testing.T, cfg any, page, service string) {
	t.Helper()
	fields, err := env.GetFieldParams(cfg)
	require.NoError(t, err)
	read := map[string]string{}
	for _, field := range fields {
		switch {
		case field.HasDefaultValue:
			read[field.Key] = "`" + field.DefaultValue + "`"
		case field.NotEmpty:
			read[field.Key] = ""
		default:
			read[field.Key] = "optional"
		}
	}

	text, err := os.ReadFile(page)
	require.NoError(t, err)
	documented, applies := map[string]string{}, false
	for line := range strings.Lines(string(text)) {
		if heading, ok := strings.CutPrefix(strings.TrimSpace(line), "## "); ok {
			applies = heading == "Both services" || heading == service
		}
		if cells := strings.Split(line, "|"); applies && len(cells) > 3 {
			for _, name := range variable.FindAllStringSubmatch(cells[1], -1) {
				documented[name[1]] = strings.TrimSpace(cells[2])
			}
		}
	}
	assert.Equal(t, read, documented)
}

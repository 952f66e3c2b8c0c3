//go:build upgrade

package upgrade

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	h "lastcall/deploy/test/e2e/harness"
)

// exception allows the differences that match a regular expression.
type exception struct {
	pattern string
	// changelog is the words with which CHANGELOG.md announces it.
	changelog string
	// harmless is the reason why no client can notice it, if it is not announced.
	harmless string
}

// assertOnly fails for a difference that has no exception, and for an exception that is not needed or has no reason.
func assertOnly(t *testing.T, exceptions []exception, differences []string) {
	t.Helper()
	changelog := string(h.Must(os.ReadFile(checkout(t, "CHANGELOG.md")))(t))
	left := slices.Clone(differences)
	for _, e := range exceptions {
		matches := regexp.MustCompile(e.pattern).MatchString
		left = slices.DeleteFunc(left, matches)
		assert.True(t, slices.ContainsFunc(differences, matches), "nothing needs the exception %s", e.pattern)
		if e.harmless == "" {
			assert.True(t, e.changelog != "" && strings.Contains(changelog, e.changelog), "CHANGELOG.md does not say %q", e.changelog)
		}
	}
	if len(left) > 0 {
		slices.Sort(left)
		t.Errorf("CHANGELOG.md does not announce these changes:\n%s", strings.Join(slices.Compact(left), "\n"))
	}
}

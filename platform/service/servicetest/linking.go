package servicetest

import (
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var testPackage = regexp.MustCompile(`(?m)^(lastcall/.*(test|mocks|fixture|testenv)|.*/(testify|gomock|rapid).*)$`)

// LinksNoTestCode checks the binary of the calling test's package. The linter cannot: it does not read Wire's files.
func LinksNoTestCode(t *testing.T) {
	t.Helper()
	packages, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	require.NoError(t, err)
	require.Contains(t, string(packages), "lastcall/platform/service\n")
	assert.Empty(t, testPackage.FindAllString(string(packages), -1))
}

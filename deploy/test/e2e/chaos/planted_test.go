//go:build planted

package chaos

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

// bug is one change to a file of a service, and the rules that must notice it.
type bug struct {
	name, file, right, wrong string
	rules                    []string
	faults, nights           int
	// scenario is Trade if it is empty.
	scenario Scenario
}

// buildWith compiles the bug in through an overlay, and so leaves the checkout alone.
func buildWith(t *testing.T, b bug) install.Binaries {
	root, err := install.RepositoryRoot()
	require.NoError(t, err)
	dir, path := t.TempDir(), filepath.Join(root, b.file)
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(source), b.right), "the code has changed: move the bug")
	changed, overlay := filepath.Join(dir, "changed.go"), filepath.Join(dir, "overlay.json")
	require.NoError(t, os.WriteFile(changed, []byte(strings.Replace(string(source), b.right, b.wrong, 1)), 0o600))
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{path: changed}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(overlay, replace, 0o600))

	sound, err := install.BuildForLoad(t.Context())
	require.NoError(t, err)
	binaries := install.Binaries(dir)
	for _, program := range install.Programs {
		if strings.HasPrefix(b.file, filepath.Base(program)) {
			require.NoError(t, binaries.Build(t.Context(), "-overlay", overlay, program))
		} else {
			require.NoError(t, relink(binaries, sound, program))
		}
	}
	return binaries
}

func TestEachPlantedBugIsFound(t *testing.T) {
	// The same small run finds nothing without a bug.
	none := bug{name: "none", file: mainCode + "domain/ledger/report.go", right: "package ledger", wrong: "package ledger"}
	noneInARestore := none
	noneInARestore.name, noneInARestore.scenario = "none in a restore", Restore
	for _, b := range append(bugs, none, noneInARestore) {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			plan := Plan{
				Scenario: Trade, Seed: 1, Orders: 250, Faults: b.faults, Nights: b.nights, Weeks: 2, Patience: time.Minute,
				Home: t.TempDir(), Broker: devstack.LocalBroker, Binaries: buildWith(t, b), Progress: io.Discard,
			}
			if b.scenario == Restore { // This seed puts main-backend's database back to before the night that brings statements.
				plan.Scenario, plan.Seed, plan.Orders, plan.Faults, plan.Nights = Restore, 2, 600, 8, 2
			}

			report, err := Run(t.Context(), plan)

			require.NoError(t, err)
			found := map[string]int{}
			for _, violation := range report.Violations {
				if found[violation.Rule]++; found[violation.Rule] == 1 && !slices.Contains(b.rules, violation.Rule) {
					t.Log(violation)
				}
			}
			t.Log(found)
			assert.Equal(t, len(b.rules) == 0, len(found) == 0, fmt.Sprint(found))
			for _, rule := range b.rules {
				assert.Contains(t, found, rule)
			}
		})
	}
}

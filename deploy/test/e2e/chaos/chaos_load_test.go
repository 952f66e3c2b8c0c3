//go:build load

package chaos

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/install"
)

func TestAShortRunBreaksNoPromise(t *testing.T) {
	binaries, err := install.BuildForLoad(t.Context())
	require.NoError(t, err)

	report, err := Run(t.Context(), Plan{
		Seed: 1, Orders: 400, Faults: 19, Patience: 3 * time.Minute,
		Home: t.TempDir(), Broker: devstack.LocalBroker, Binaries: binaries, Progress: t.Output(),
	})

	require.NoError(t, err)
	assert.Empty(t, report.Violations)
	assert.GreaterOrEqual(t, report.Counts.Paid, 400)
	assert.NotContains(t, []int{report.Counts.Collected, report.Counts.Closings, report.Counts.Refunds, report.Counts.RepeatedRequests}, 0)
}

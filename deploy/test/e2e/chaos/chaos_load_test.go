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
		Scenario: Trade, Seed: 1, Orders: 400, Faults: 19, Nights: 1, PowerCuts: true, Upkeep: true, Weeks: 2, FaultsPerWeek: 4, Patience: 3 * time.Minute,
		Home: t.TempDir(), Broker: devstack.LocalBroker, Binaries: binaries, Progress: t.Output(),
	})

	require.NoError(t, err)
	assert.Empty(t, report.Violations)
	c := report.Counts
	t.Logf("%+v", c)
	assert.GreaterOrEqual(t, c.Paid, 400)
	assert.NotContains(t, []int{c.Collected, c.Closings, c.Refunds, c.RepeatedRequests, c.Complaints, c.Covered, c.Recalls, c.Turns, c.Withdrawals}, 0, "%+v", c)
	assert.NotContains(t, []int{c.ShopsOnBoth, c.Statements, c.Transfers, c.FailedPayouts, c.PaidByHand, c.BillsPaid}, 0, "%+v", c)
}

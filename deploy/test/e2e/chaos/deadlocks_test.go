package chaos

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADeadlockOnAPromotedStandbyIsAViolation(t *testing.T) {
	const deadlock = "2027-01-01 11:01:29.167 UTC [30154] ERROR:  deadlock detected"
	dir := t.TempDir()
	for name, log := range map[string]string{
		"main-postgres.log":   "2027-01-01 10:58:44.957 UTC [28972] LOG:  checkpoint starting: time\n",
		"main-postgres-2.log": deadlock + "\n",
		"main-backend-1.log":  `{"level":"ERROR","msg":"request failed","error":"ERROR: deadlock detected (SQLSTATE 40P01)"}` + "\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(log), 0o600))
	}

	found, err := findDeadlocks(dir)

	require.NoError(t, err)
	assert.Equal(t, []Violation{{Rule: "deadlock", Detail: "main-postgres-2.log: " + deadlock}}, found)
}

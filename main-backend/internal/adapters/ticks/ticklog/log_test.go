package ticklog

import (
	"bytes"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func open(t *testing.T, dir string, records ...string) *Log {
	t.Helper()
	log, err := Open(dir, 400)
	require.NoError(t, err)
	for _, record := range records {
		require.NoError(t, log.Append([][]byte{[]byte(record)}))
	}
	return log
}

// drain confirms all that there is, one record at a time.
func drain(t *testing.T, log *Log) (records []string, damaged int) {
	t.Helper()
	return readAll(t, log, 1, math.MaxInt)
}

func TestOnlyWhatWasNotConfirmedComesAgainAfterARestart(t *testing.T) {
	dir := t.TempDir()
	log := open(t, dir, "one", "two", "three")
	batch, _, err := log.Read(1)
	require.NoError(t, err)
	require.NoError(t, log.Confirm(batch.End))
	_, _, err = log.Read(1)
	require.NoError(t, err)

	_, err = Open(dir, 400)
	require.ErrorContains(t, err, "in use")
	require.NoError(t, log.Close())

	records, _ := drain(t, open(t, dir, "four"))
	assert.Equal(t, []string{"two", "three", "four"}, records)
}

func TestATornTailIsCutOffAndOtherDamageIsReported(t *testing.T) {
	dir := t.TempDir()
	log := open(t, dir, "one", "two", "three", "four")
	require.NoError(t, log.Close())
	content, err := os.ReadFile(log.path(1))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(log.path(1), bytes.Replace(content[:len(content)-3], []byte("two"), []byte("tw0"), 1), 0o600))

	records, damaged := drain(t, open(t, dir, "five"))
	assert.Equal(t, []string{"one", "three", "five"}, records)
	assert.Equal(t, 1, damaged)
}

func TestAFullLogRefusesUntilItsSegmentsAreConfirmed(t *testing.T) {
	log, record := open(t, t.TempDir()), [][]byte{[]byte("ten bytes.")}
	for range 2 {
		accepted := 0
		for log.Append(record) == nil {
			accepted++
		}
		assert.ErrorIs(t, log.Append(record), ErrFull)
		records, _ := drain(t, log)
		assert.Len(t, records, accepted)
		assert.GreaterOrEqual(t, accepted, 17)
	}
}

package ticklog

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var record = regexp.MustCompile(`^([0-9a-f]{8})(?: (.*))?\n$`)

// FuzzTickLog opens a folder with any segment and any position file in it. The reader must come to an end,
// give only records that are whole, and go on with what is appended.
func FuzzTickLog(f *testing.F) {
	two := fmt.Sprintf("%08x one\n%08x two\n", crc32.Checksum([]byte("one"), castagnoli), crc32.Checksum([]byte("two"), castagnoli))
	for _, position := range []string{"", "1 0\n", "1 13\n", "1 5\n", "1 999\n", "7 0\n", "9223372036854775807 0\n", "-1 -1\n", "\x00\x00"} {
		f.Add(two, position)
	}
	for _, segment := range []string{"", "\n\n", two[:20], strings.Replace(two, "one", "One", 1), two + "\x00\x00\x00", "00000000 \n"} {
		f.Add(segment, "")
	}
	f.Fuzz(func(t *testing.T, segment, position string) {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile((&Log{dir: dir}).path(1), []byte(segment), 0o600))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "position"), []byte(position), 0o600))
		log, err := Open(dir, int64(len(segment))+400)
		require.NoError(t, err)
		defer log.Close()
		fromStart := log.confirmed == Position{Segment: 1}
		require.NoError(t, log.Append([][]byte{[]byte("new")}))

		got, damaged := readAll(t, log, 3, strings.Count(segment, "\n")+4)
		require.NotEmpty(t, got)
		require.Equal(t, "new", got[len(got)-1])
		if fromStart || position == "" {
			want, wantDamaged := wholeRecords(segment)
			assert.Equal(t, append(want, "new"), got)
			assert.Equal(t, wantDamaged, damaged)
		}
		for _, payload := range got[:len(got)-1] {
			assert.Contains(t, segment, fmt.Sprintf("%08x", crc32.Checksum([]byte(payload), castagnoli)))
		}
	})
}

func readAll(t *testing.T, log *Log, batchSize, maxBatches int) (records []string, damaged int) {
	t.Helper()
	for range maxBatches {
		batch, found, err := log.Read(batchSize)
		require.NoError(t, err)
		if !found {
			return records, damaged
		}
		for _, payload := range batch.Payloads {
			records = append(records, string(payload))
		}
		damaged += len(batch.Damage)
		require.NoError(t, log.Confirm(batch.End))
	}
	require.Fail(t, "the reader does not come to an end")
	return nil, 0
}

// wholeRecords reads a segment as docs/insights.md describes it.
func wholeRecords(segment string) (records []string, damaged int) {
	for line := range strings.Lines(segment[:strings.LastIndex(segment, "\n")+1]) {
		if parts := record.FindStringSubmatch(line); parts != nil {
			if sum, _ := strconv.ParseUint(parts[1], 16, 32); uint32(sum) == crc32.Checksum([]byte(parts[2]), crc32.MakeTable(crc32.Castagnoli)) {
				records = append(records, parts[2])
				continue
			}
		}
		damaged++
	}
	return records, damaged
}

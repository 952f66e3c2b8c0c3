package oauth

import (
	"encoding/json"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// FuzzAppleEvent writes one event in each way that Apple does: as an object or a string, and in seconds or milliseconds.
func FuzzAppleEvent(f *testing.F) {
	f.Add("consent-revoked", "001234.abc", uint32(1_798_761_600), uint16(999))
	f.Add("account-delete", `"{\"sub\":1}"`, uint32(1_000_000_000), uint16(0))
	f.Fuzz(func(t *testing.T, kind, subject string, second uint32, millisecond uint16) {
		happened := time.Unix(int64(second), int64(millisecond%1000)*1e6)
		if !utf8.ValidString(kind) || !utf8.ValidString(subject) || happened.Year() < 2000 {
			return
		}
		for _, count := range []int64{happened.Unix(), happened.UnixMilli()} {
			object, err := json.Marshal(map[string]any{"type": kind, "sub": subject, "event_time": count})
			require.NoError(t, err)
			quoted, err := json.Marshal(string(object))
			require.NoError(t, err)
			for _, sent := range [][]byte{object, quoted} {
				var event appleEvent
				require.NoError(t, json.Unmarshal(sent, &event))
				assert.Equal(t, []string{kind, subject}, []string{event.Type, event.Subject})
				assert.WithinRange(t, event.latestTime(), happened, happened.Add(time.Second))
			}
		}
	})
}

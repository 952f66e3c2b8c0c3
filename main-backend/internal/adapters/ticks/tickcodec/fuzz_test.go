package tickcodec_test

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/ticks/tickcodec"
)

// FuzzTick holds the encoder, which is written by hand, to the JSON library: a tick that was read is written and read again.
func FuzzTick(f *testing.F) {
	const ids = `"store_id":"019b5701-2a80-7b11-9c3d-6e8f1a2b4c5d","product_id":"019b5768-6c00-7d2e-8a41-3f5b9c0e7a12"`
	for _, payload := range []string{
		`{"v":1,"id":7,"kind":"sale","at":"2027-01-01T09:00:00.123456789Z",` + ids + `,"units":2,"unit_price":6930,"amount":13860}`,
		`{"v":1,"id":-9223372036854775808,"kind":"view","at":"2027-01-01T18:00:00+09:00",` + ids + `}`,
		`{"v":2,"id":"secret"}`, `{"v":1}`, `null`, `secret`,
	} {
		f.Add([]byte(payload))
	}
	kind, refusal := regexp.MustCompile(`^[a-z_]*$`), regexp.MustCompile(`^(undecodable|unknown version -?\d+)$`)
	f.Fuzz(func(t *testing.T, payload []byte) {
		tick, err := tickcodec.Decode(payload)
		if err != nil {
			assert.Regexp(t, refusal, err.Error(), "it quotes nothing")
			return
		}
		if !kind.MatchString(string(tick.Kind)) { // Only the service's own kinds are ever written.
			return
		}
		written := tickcodec.Encode(tick)
		assert.NotContains(t, string(written), "\n")
		again, err := tickcodec.Decode(written)
		require.NoError(t, err)
		assert.True(t, tick.At.Equal(again.At))
		again.At = tick.At
		assert.Equal(t, tick, again)
	})
}

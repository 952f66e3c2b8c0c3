package redisstore

import (
	"crypto/rand"
	"testing"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/redisconn/redistest"
)

// newStream returns a sales stream of its own whose entries have all been read once, and their positions.
func newStream(t *testing.T, payloads ...string) (*TickStreams, []insight.Position) {
	t.Helper()
	streams := &TickStreams{client: redistest.New(t), prefix: rand.Text() + ":"}
	for _, payload := range payloads {
		require.NoError(t, streams.Append(t.Context(), insight.Sales, [][]byte{[]byte(payload)}))
	}
	return streams, read(t, streams, insight.Beginning)
}

func read(t *testing.T, streams *TickStreams, checkpoint insight.Position) (positions []insight.Position) {
	t.Helper()
	entries, err := streams.Read(t.Context(), insight.Sales, checkpoint, 100)
	require.NoError(t, err)
	for _, entry := range entries {
		positions = append(positions, entry.Position)
	}
	return positions
}

func TestReplayGoesByTheCheckpointAndTrimmingAlsoByTheOldestPendingEntry(t *testing.T) {
	streams, at := newStream(t, "a", "b", "c", "d")
	ctx := t.Context()
	require.NoError(t, streams.Acknowledge(ctx, insight.Sales, []insight.Position{at[0], at[2], at[3]}))
	assert.Equal(t, at[1:], read(t, streams, at[0]), "acknowledged entries too")

	facts, err := streams.Inspect(ctx, insight.Sales, at[1])
	require.NoError(t, err)
	assert.Equal(t, insightsports.StreamFacts{HasHistory: true, Last: at[3], Lag: 2, Pending: 1}, facts)

	require.NoError(t, streams.Trim(ctx, insight.Sales, at[2]))
	assert.Equal(t, at[1:], read(t, streams, insight.Beginning))
	require.NoError(t, streams.Acknowledge(ctx, insight.Sales, at[1:2]))
	require.NoError(t, streams.Trim(ctx, insight.Sales, at[2]))
	assert.Equal(t, at[2:], read(t, streams, insight.Beginning))

	_, err = streams.Read(ctx, insight.Sales, at[0], 100)
	assert.ErrorIs(t, err, insightsports.ErrGap)
}

func TestADeadLetterIsWrittenAndAcknowledgedTogetherAndOnce(t *testing.T) {
	streams, at := newStream(t, "not a tick")
	ctx, dead := t.Context(), streams.key(insight.Sales)+":dead"
	failure := insight.Failure{ID: uuid.New(), Stream: insight.Sales, Position: at[0], Payload: []byte("not a tick")}
	pending := func() []insight.Position {
		positions, err := streams.Pending(ctx, insight.Sales, insight.Beginning, at[0], 10)
		require.NoError(t, err)
		return positions
	}

	require.NoError(t, streams.client.Pipeline(ctx, func(pipe redis.Pipeliner) { pipe.Set(ctx, dead, "text", 0) }))
	assert.ErrorContains(t, streams.DeadLetter(ctx, failure), "WRONGTYPE")
	assert.Equal(t, at, pending())

	require.NoError(t, streams.client.Pipeline(ctx, func(pipe redis.Pipeliner) { pipe.Del(ctx, dead) }))
	require.NoError(t, streams.DeadLetter(ctx, failure))
	require.NoError(t, streams.DeadLetter(ctx, failure))
	assert.Empty(t, pending())
	var length *redis.IntCmd
	require.NoError(t, streams.client.Pipeline(ctx, func(pipe redis.Pipeliner) { length = pipe.XLen(ctx, dead) }))
	assert.EqualValues(t, 1, length.Val())
}

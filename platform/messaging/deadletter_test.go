package messaging_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/deadletter"
	"lastcall/platform/messaging/envelope"
)

func TestBadMessagesAreSetAsideWithTheirReasonAndTheNextIsHandled(t *testing.T) {
	const key, panics, fails, invalid = "one \x00\xff partition", 13, 14, 15
	cases := []struct {
		value    string
		headers  message.Metadata
		reason   string
		attempts int
	}{
		{"not JSON", headers("1"), "JSON", 1},
		{"", headers("2"), "JSON", 1},
		{"\x00\xff\\u0000", message.Metadata{envelope.EventID: "3", envelope.SchemaVersion: "1", "\xfe": "\x00"}, "JSON", 1},
		{`{"n":4}`, message.Metadata{envelope.SchemaVersion: "1"}, "event_id", 1},
		{`{"n":5}`, headers("\x00"), "event_id", 1},
		{`{"n":6}`, message.Metadata{envelope.EventID: "6", envelope.SchemaVersion: "2"}, `unknown schema_version "2"`, 1},
		{`{"n":13}`, headers("13"), "panic", 5},
		{`{"n":14}`, headers("14"), "out of luck", 5},
		{`{"n":15}`, headers("15"), "n: is too large", 1},
	}
	r := newRig(t)
	bus, _ := r.start(func(_ context.Context, n note) error {
		switch n.N {
		case panics:
			panic("a bug")
		case fails:
			return errors.New("out of luck \x00\xff")
		case invalid:
			return fault.Invalid("n", "is too large")
		}
		return nil
	})

	for _, c := range cases {
		r.produce(key, c.value, c.headers)
	}
	r.produce(key, `{"n":99}`, headers("99"))

	assert.Equal(t, []int{99}, r.awaitEffects(1))
	r.drained(bus)
	letters := r.deadLetters()
	require.Len(t, letters, len(cases))
	for i, c := range cases {
		assert.Equal(t, r.topic, letters[i].Topic)
		assert.Equal(t, "one \uFFFD\uFFFD partition", letters[i].Key)
		assert.Equal(t, c.value, string(letters[i].PayloadBase64))
		assert.Contains(t, letters[i].Reason, c.reason)
		assert.Equal(t, c.attempts, letters[i].Attempts, c.reason)
	}
}

func TestADeadLetterIsReplayedOrDiscardedButNotBoth(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	var fixed atomic.Bool
	bus, _ := r.start(func(context.Context, note) error {
		if !fixed.Load() {
			return errors.New("a bug")
		}
		return nil
	})
	r.commit(r.event("key", 1), r.event("key", 2))
	r.drained(bus)
	letters := r.deadLetters()
	require.Len(t, letters, 2)
	fixed.Store(true)

	for range 2 {
		replayed, err := r.office.Replay(ctx, letters[0].ID, "on-call")
		require.NoError(t, err)
		assert.Equal(t, deadletter.Replayed, replayed.Status)
		discarded, err := r.office.Discard(ctx, letters[1].ID, "on-call")
		require.NoError(t, err)
		assert.Equal(t, new("on-call"), discarded.ResolvedBy)
	}
	_, err := r.office.Replay(ctx, letters[1].ID, "on-call")
	assert.Equal(t, fault.KindConflict, fault.KindOf(err))
	_, err = r.office.Discard(ctx, uuid.New(), "on-call")
	assert.Equal(t, fault.KindNotFound, fault.KindOf(err))

	r.drained(bus)
	assert.Equal(t, []int{1}, r.awaitEffects(1))
	assert.Empty(t, r.deadLetters())
}

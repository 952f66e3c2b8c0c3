package batch_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/platform/batch"
)

var errBadRow = errors.New("bad row")

func backlogOf(ids []uuid.UUID) batch.Backlog[uuid.UUID] {
	return func(yield func([]uuid.UUID, error) bool) {
		for some := range slices.Chunk(ids, 100) {
			if !yield(some, nil) {
				return
			}
		}
	}
}

func TestBadRowsHideNoOtherRowAndNoError(t *testing.T) {
	ids := make([]uuid.UUID, 700)
	for i := range ids {
		ids[i] = uuid.New()
	}
	errLast := errors.New("the last bad row")
	var handled atomic.Int32

	err := batch.RunIDs(t.Context(), backlogOf(ids), func(_ context.Context, id uuid.UUID) error {
		switch i := slices.Index(ids, id); {
		case i == 0:
			panic("bad data")
		case i < 499:
			return errBadRow
		case i == 499:
			return errLast
		}
		handled.Add(1)
		return nil
	})

	assert.EqualValues(t, 200, handled.Load())
	assert.ErrorIs(t, err, errBadRow)
	assert.ErrorIs(t, err, errLast)
	assert.ErrorContains(t, err, ids[0].String()+": panic: bad data")
	assert.ErrorContains(t, err, "and 495 more errors")
}

func TestDrainStopsAtAShortBatchOrOneThatFailsAsAWhole(t *testing.T) {
	for name, c := range map[string]struct{ due, bad, batches int }{
		"nothing due": {0, 0, 1}, "one panics": {150, 1, 3}, "an outage": {150, 150, 1},
	} {
		t.Run(name, func(t *testing.T) {
			taken, batches := 0, 0
			err := batch.Drain(t.Context(), func(limit int) (items []int, _ error) {
				for batches++; len(items) < limit && taken < c.due; taken++ {
					items = append(items, taken)
				}
				return items, nil
			}, func(_ context.Context, item int) error {
				if item < c.bad {
					panic("bad data")
				}
				return nil
			})

			assert.Equal(t, c.batches, batches)
			assert.Equal(t, c.bad > 0, err != nil)
		})
	}
}

package sweep_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/ports"
)

func TestMoreBadRowsThanOneBatchHoldsDoNotHideTheRest(t *testing.T) {
	ids := make([]uuid.UUID, 700)
	for i := range ids {
		ids[i] = uuid.Must(uuid.NewV7())
	}
	errBadRow := errors.New("bad row")
	var handled atomic.Int32

	err := sweep.IDs(t.Context(),
		func(batch ports.Batch) ([]uuid.UUID, error) {
			rest := ids[slices.Index(ids, batch.After)+1:]
			return rest[:min(len(rest), batch.Limit)], nil
		},
		func(_ context.Context, id uuid.UUID) error {
			if slices.Index(ids, id) < 500 {
				return errBadRow
			}
			handled.Add(1)
			return nil
		})

	assert.ErrorIs(t, err, errBadRow)
	assert.EqualValues(t, 200, handled.Load())
}

func TestARowThatPanicsFailsAlone(t *testing.T) {
	ids := []uuid.UUID{uuid.New(), uuid.New(), uuid.New()}
	var handled atomic.Int32

	err := sweep.IDs(t.Context(), func(ports.Batch) ([]uuid.UUID, error) { return ids, nil }, func(_ context.Context, id uuid.UUID) error {
		if id == ids[0] {
			panic("bad row")
		}
		handled.Add(1)
		return nil
	})

	assert.ErrorContains(t, err, ids[0].String()+": panic: bad row")
	assert.EqualValues(t, 2, handled.Load())
}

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
	"lastcall/main-backend/internal/fixture"
)

func TestMoreBadRowsThanOneBatchHoldsDoNotHideTheRest(t *testing.T) {
	ids := make([]uuid.UUID, 700)
	for i := range ids {
		ids[i] = uuid.Must(uuid.NewV7())
	}
	errBadRow := errors.New("bad row")
	var handled atomic.Int32

	err := sweep.IDs(t.Context(),
		fixture.Backlog(ids...),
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

	err := sweep.IDs(t.Context(), fixture.Backlog(ids...), func(_ context.Context, id uuid.UUID) error {
		if id == ids[0] {
			panic("bad row")
		}
		handled.Add(1)
		return nil
	})

	assert.ErrorContains(t, err, ids[0].String()+": panic: bad row")
	assert.EqualValues(t, 2, handled.Load())
}

package batch_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/app/batch"
)

func TestARowThatPanicsFailsAlone(t *testing.T) {
	var handled atomic.Int32

	err := batch.Drain(t.Context(), func(int) ([]int, error) { return []int{0, 1, 2}, nil }, func(_ context.Context, row int) error {
		if row == 0 {
			panic("bad row")
		}
		handled.Add(1)
		return nil
	})

	assert.ErrorContains(t, err, "panic: bad row")
	assert.EqualValues(t, 2, handled.Load())
}

package flight_test

import (
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/flight"
)

func TestOnlyAUsableAndTimelySuccessIsShared(t *testing.T) {
	for name, c := range map[string]struct {
		first int
		err   error
		takes time.Duration
		want  int
	}{
		"usable": {first: 1, want: 1}, "not usable": {want: 2}, "failed": {first: 1, err: io.EOF, want: 2}, "hanging": {first: 1, takes: time.Minute, want: 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			var group flight.Group[int]
			var both sync.WaitGroup
			positive := func(n int) bool { return n > 0 }
			both.Go(func() {
				_, _ = group.Share(t.Context(), "key", positive, func() (int, error) {
					time.Sleep(c.takes + time.Millisecond)
					return c.first, c.err
				})
			})
			synctest.Wait()

			got, err := group.Share(t.Context(), "key", positive, func() (int, error) { return 2, nil })

			require.NoError(t, err)
			assert.Equal(t, c.want, got, name)
			both.Wait()
			later, _ := group.Share(t.Context(), "key", positive, func() (int, error) { return 3, nil })
			assert.Equal(t, 3, later, "nothing is remembered")
		})
	}
}

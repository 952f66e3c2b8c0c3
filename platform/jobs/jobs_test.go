package jobs_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/jobs"
)

func TestAJobGoesOnAfterErrorsAndPanicsAndBesideOneThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 3500*time.Millisecond)
		defer cancel()
		passes := 0
		jobs.NewScheduler(jobs.Config{Interval: time.Second}, slog.New(slog.DiscardHandler)).Run(ctx,
			jobs.Job{Name: "hangs", Pass: func(ctx context.Context) error {
				<-ctx.Done()
				return ctx.Err()
			}},
			jobs.Job{Name: "fails", Pass: func(context.Context) error {
				if passes++; passes == 2 {
					panic("bad row")
				}
				return errors.New("bad row")
			}})
		assert.Equal(t, 4, passes)
	})
}

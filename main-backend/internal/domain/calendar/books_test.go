package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/calendar"
)

func TestTheBooksTurnAtMidnightInKorea(t *testing.T) {
	midnight := time.Date(2026, time.May, 31, 15, 0, 0, 0, time.UTC)
	assert.EqualValues(t, "2026-05-25", calendar.WeekAt(midnight.Add(-time.Nanosecond)))
	assert.EqualValues(t, "2026-06-01", calendar.WeekAt(midnight))
	for _, typed := range []string{"2026-06", "2026-6", "2026.06", " 2026/6"} {
		month, err := calendar.ParseMonth(typed)
		require.NoError(t, err, typed)
		from, until := month.Bounds()
		assert.Equal(t, []time.Time{midnight, midnight.AddDate(0, 0, 30)}, []time.Time{from.UTC(), until.UTC()}, typed)
	}
	for _, typed := range []string{"", "2026", "2026-13", "2026-06-01"} {
		_, err := calendar.ParseMonth(typed)
		assert.Error(t, err, typed)
	}
}

package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/platform/fault"
)

func hours(weekday calendar.Weekday, open, pickupStart, pickupEnd, closing calendar.TimeOfDay) calendar.DayHours {
	return calendar.DayHours{Weekday: weekday, Open: open, PickupStart: pickupStart, PickupEnd: pickupEnd, Close: closing}
}

func daily(zone calendar.Zone, open, pickupStart, pickupEnd, closing calendar.TimeOfDay) calendar.Schedule {
	schedule := calendar.Schedule{Zone: zone}
	for _, weekday := range calendar.Weekdays {
		schedule.Week = append(schedule.Week, hours(weekday, open, pickupStart, pickupEnd, closing))
	}
	return schedule
}

func at(t *testing.T, instant string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, instant)
	require.NoError(t, err)
	return parsed.UTC()
}

func TestHoursAreStoredInOneSpellingAndInTheOrderOfTheWeek(t *testing.T) {
	var bad fault.Fields
	week := calendar.ParseWeek(&bad, "hours", calendar.Week{
		hours("SUN", "0:00", "00:00", "24:00", "24:00"),
		hours("mon", " 9:00", "20:00:00", "21：30", "00:00"),
	})
	assert.Empty(t, bad)
	assert.Equal(t, calendar.Week{
		hours("mon", "09:00", "20:00", "21:30", "00:00"),
		hours("sun", "00:00", "00:00", "24:00", "24:00"),
	}, week)
}

func TestImpossibleHoursAreRefusedByField(t *testing.T) {
	usual := hours("mon", "10:00", "20:00", "21:00", "22:00")
	for field, week := range map[string]calendar.Week{
		"hours":                 {},
		"hours[0].weekday":      {hours("someday", "10:00", "20:00", "21:00", "22:00")},
		"hours[1].weekday":      {usual, usual},
		"hours[0].open":         {hours("mon", "24:00", "01:00", "02:00", "03:00")},
		"hours[0].pickup_start": {hours("mon", "10:00", "24:01", "21:00", "22:00")},
		"hours[0].pickup_end":   {hours("mon", "10:00", "20:00", "20:00", "22:00")},
		"hours[0].close":        {hours("mon", "10:00", "20:00", "22:00", "21:00")},
		"hours[1].close":        {usual, hours("sun", "18:00", "23:00", "01:00", "10:01")},
	} {
		var bad fault.Fields
		calendar.ParseWeek(&bad, "hours", week)
		if assert.Len(t, bad, 1, field) {
			assert.Equal(t, field, bad[0].Name)
		}
	}
}

func TestAfterMidnightTheEarlierBusinessDayIsStillUnderWay(t *testing.T) {
	schedule := daily("Asia/Seoul", "18:00", "23:30", "00:45", "01:00")
	assert.Equal(t, calendar.Window{
		Date:           "2026-03-09",
		OpensAt:        at(t, "2026-03-09T18:00:00+09:00"),
		PickupStartsAt: at(t, "2026-03-09T23:30:00+09:00"),
		PickupEndsAt:   at(t, "2026-03-10T00:45:00+09:00"),
		ClosesAt:       at(t, "2026-03-10T01:00:00+09:00"),
	}, schedule.Next(calendar.Window{}, at(t, "2026-03-10T00:30:00+09:00")))

	assert.EqualValues(t, "2026-03-10", schedule.Next(calendar.Window{}, at(t, "2026-03-10T01:00:00+09:00")).Date)
}

func TestHolidaysAndClosedWeekdaysAreSkipped(t *testing.T) {
	schedule := calendar.Schedule{
		Zone: "Asia/Seoul", Week: calendar.Week{hours("mon", "10:00", "20:00", "21:00", "22:00")},
		Holidays: []calendar.Date{"2026-03-16"},
	}
	assert.EqualValues(t, "2026-03-23", schedule.Next(calendar.Window{}, at(t, "2026-03-10T12:00:00+09:00")).Date)
}

func TestNewHoursNeitherRepeatNorOverlapTheDayThatIsOpen(t *testing.T) {
	now := at(t, "2026-03-09T19:00:00+09:00")
	open := daily("Asia/Seoul", "18:00", "23:00", "02:00", "03:00").Next(calendar.Window{}, now)

	next := daily("Asia/Seoul", "01:00", "20:00", "21:00", "22:00").Next(open, now)
	assert.EqualValues(t, "2026-03-10", next.Date)
	assert.Equal(t, open.ClosesAt, next.OpensAt)

	swallowed := daily("Asia/Seoul", "00:00", "01:00", "02:00", "04:00").Next(open, now)
	assert.EqualValues(t, "2026-03-11", swallowed.Date, "a day whose pickup is over before it could open is left out")
}

func TestHoursFollowTheWallClockWhenItChanges(t *testing.T) {
	window := daily("America/Los_Angeles", "22:00", "01:00", "04:00", "05:00").
		Next(calendar.Window{}, at(t, "2026-03-07T23:00:00-08:00"))
	assert.Equal(t, at(t, "2026-03-08T05:00:00-07:00"), window.ClosesAt)
	assert.Equal(t, 6*time.Hour, window.ClosesAt.Sub(window.OpensAt))
}

func TestZonesThatDependOnTheHostAreRefused(t *testing.T) {
	for _, typed := range []string{"Local", "", "Seoul", "../etc/passwd"} {
		_, err := calendar.ParseZone(typed)
		assert.Error(t, err, typed)
	}
}

func TestAnInstantSurvivesAQueryString(t *testing.T) {
	for _, typed := range []string{"2026-03-09T03:00:00Z", "2026-03-09T12:00:00+09:00", " 2026-03-09T12:00:00 09:00 "} {
		instant, err := calendar.ParseInstant(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, time.Date(2026, 3, 9, 3, 0, 0, 0, time.UTC), instant, typed)
	}
	for _, typed := range []string{"2026-03-09T12:00:00", "0000-01-01T00:00:00Z", "20:30"} {
		_, err := calendar.ParseInstant(typed)
		assert.ErrorContains(t, err, "must be an instant", typed)
	}
}

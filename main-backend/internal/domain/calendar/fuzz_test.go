package calendar_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const minutesPerDay = 24 * 60

// FuzzHours reads a week, with a line of four times for each day from Monday on, and a date.
func FuzzHours(f *testing.F) {
	for _, week := range []string{
		"09:00,16:00,18:00,19:00", "9,오후 4시 30분,6:00pm,1900", "18:00:00,23:30,오전 1시,2am\n02:00,3,4,24:00", "0,0,24,24\n\n\n\n\n\n12am,12pm,1pm,12am",
		"오전 9시,오후 4pm,１８：００,7.30 p.m.", "1,2,3,오후 4pm", "1,2,3,오전 4pm", "20,21,22,10\n9,10,11,12",
	} {
		f.Add(week, "2027년 1월 31일")
	}
	f.Add("", "20270229")
	f.Add("24:00,1,2,3", "2028. 2. 29.")
	f.Fuzz(func(t *testing.T, lines, date string) {
		checkDate(t, date)
		typed := weekOf(lines)
		var bad fault.Fields
		week := calendar.ParseWeek(&bad, "hours", typed)
		if len(bad) > 0 {
			return
		}
		assert.Equal(t, week, calendar.ParseWeek(&bad, "hours", week), "what is stored can be saved again")
		assert.Empty(t, bad)
		var open [7 * minutesPerDay]bool
		for i, hours := range week {
			for j, at := range timesOf(hours) {
				checkTime(t, string(timesOf(typed[i])[j]), string(at))
			}
			walkThrough(t, hours, &open)
		}
	})
}

func weekOf(lines string) (week calendar.Week) {
	for i, line := range strings.SplitN(lines, "\n", 7) {
		if at := strings.Split(line, ","); len(at) == 4 {
			week = append(week, calendar.DayHours{
				Weekday: calendar.Weekdays[i], Open: calendar.TimeOfDay(at[0]), PickupStart: calendar.TimeOfDay(at[1]),
				PickupEnd: calendar.TimeOfDay(at[2]), Close: calendar.TimeOfDay(at[3]),
			})
		}
	}
	return week
}

func timesOf(h calendar.DayHours) []calendar.TimeOfDay {
	return []calendar.TimeOfDay{h.Open, h.PickupStart, h.PickupEnd, h.Close}
}

func checkTime(t *testing.T, typed, read string) {
	t.Helper()
	require.Regexp(t, timeOfDay, read)
	switch typed = strings.ToLower(typed); {
	case strings.Contains(typed, "오후"), strings.Contains(typed, "pm"):
		assert.GreaterOrEqual(t, read, "12:00", typed)
	case strings.Contains(typed, "오전"), strings.Contains(typed, "am"):
		assert.Less(t, read, "12:00", typed)
	}
	for _, layout := range []string{"15:04", "15:04:05", "1504", "3:04pm", "3pm", "15시 4분", "15시"} {
		if at, err := time.Parse(layout, typed); err == nil && len(typed) != 3 {
			assert.Equal(t, at.Format("15:04"), read, "%q as %s", typed, layout)
		}
	}
}

var timeOfDay = regexp.MustCompile(`^(([01]\d|2[0-3]):[0-5]\d|24:00)$`)

// walkThrough follows a clock from the opening to the closing. No minute of the week may belong to two days.
func walkThrough(t *testing.T, hours calendar.DayHours, open *[7 * minutesPerDay]bool) {
	t.Helper()
	minutes := func(at calendar.TimeOfDay) int {
		var hour, minute int
		_, err := fmt.Sscanf(string(at), "%d:%d", &hour, &minute)
		require.NoError(t, err)
		return hour*60 + minute
	}
	start := slices.Index(calendar.Weekdays, hours.Weekday)*minutesPerDay + minutes(hours.Open)
	now := start
	for _, next := range timesOf(hours) {
		for ; now%minutesPerDay != minutes(next)%minutesPerDay; now++ {
			if open[now%len(open)] {
				require.Failf(t, "two days overlap", "%+v", hours)
			}
			open[now%len(open)] = true
		}
	}
	assert.LessOrEqual(t, now-start, minutesPerDay)
}

var numbers = regexp.MustCompile(`\d+`)

func checkDate(t *testing.T, typed string) {
	t.Helper()
	date, err := calendar.ParseDate(typed)
	if err != nil {
		return
	}
	day, err := time.Parse(time.DateOnly, string(date))
	require.NoError(t, err)
	parts := numbers.FindAllString(norm.NFKC.String(text.Normalize(typed)), -1)
	if len(parts) == 1 {
		assert.Equal(t, day.Format("20060102"), parts[0])
		return
	}
	for i := range parts {
		parts[i] = strings.TrimPrefix(parts[i], "0")
	}
	assert.Equal(t, day.Format("2006 1 2"), strings.Join(parts, " "))
}

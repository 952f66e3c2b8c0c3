package calendar

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"
)

// The books count weeks and months in Korea, whatever a store's own zone is.
var korea = sync.OnceValue(Korea.Location)

// InKorea returns the instant on Korea's clocks.
func InKorea(at time.Time) time.Time { return at.In(korea()) }

// BookWeek runs from Monday to Sunday in Korea, and is named by its Monday. Weeks compare as text.
type BookWeek Date

// WeekAt returns the week that has the instant.
func WeekAt(at time.Time) BookWeek {
	date := DateOf(InKorea(at))
	return BookWeek(date.AddDays(-slices.Index(Weekdays, date.Weekday())))
}

// WeekBefore returns the week that has ended when the date begins, if that is a Monday.
func WeekBefore(date Date) (BookWeek, bool) {
	return BookWeek(date.AddDays(-7)), date.Weekday() == Weekdays[0]
}

// Monday returns the week's first day.
func (w BookWeek) Monday() Date { return Date(w) }

// Sunday returns its last.
func (w BookWeek) Sunday() Date { return Date(w).AddDays(6) }

// Next returns the week after it.
func (w BookWeek) Next() BookWeek { return BookWeek(Date(w).AddDays(7)) }

// Start returns its first instant.
func (w BookWeek) Start() time.Time { return Date(w).Start(korea()) }

func (w BookWeek) String() string { return string(w.Monday()) + " ~ " + string(w.Sunday()) }

// Month is one in Korea, as YYYY-MM.
type Month string

// ParseMonth also takes 2027-1 and 2027.01.
func ParseMonth(typed string) (Month, error) {
	first, err := ParseDate(typed + "-01")
	if err != nil {
		return "", errors.New("must be a month such as 2026-03")
	}
	return Month(first[:len("2026-03")]), nil
}

// Dates returns each of its days.
func (m Month) Dates() (dates []Date) {
	for date := Date(m + "-01"); strings.HasPrefix(string(date), string(m)); date = date.AddDays(1) {
		dates = append(dates, date)
	}
	return dates
}

// Bounds returns its first instant, and that of the next month.
func (m Month) Bounds() (from, until time.Time) {
	dates := m.Dates()
	return dates[0].Start(korea()), dates[len(dates)-1].AddDays(1).Start(korea())
}

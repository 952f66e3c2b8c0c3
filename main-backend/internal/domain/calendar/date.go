// Package calendar turns a store's weekly hours into the instants of its business days.
package calendar

import (
	"errors"
	"regexp"
	"time"

	"golang.org/x/text/unicode/norm"

	"lastcall/main-backend/internal/domain/text"
)

// Date is a day of the calendar, as YYYY-MM-DD. Dates compare as text.
type Date string

// typedDate always has the year first, since 1.2.2027 is another day in each country.
var typedDate = regexp.MustCompile(`^(\d{4})(?:\s*[-./년]\s*(\d{1,2})\s*[-./월]\s*(\d{1,2})\s*[.일]?|(\d\d)(\d\d))$`)

// ParseDate also takes 2027.1.1, 2027/1/1, 2027년 1월 1일 and 20270101.
func ParseDate(typed string) (Date, error) {
	day, err := time.Parse("2006-1-2", typedDate.ReplaceAllString(norm.NFKC.String(text.Normalize(typed)), "$1-$2$4-$3$5"))
	if err != nil || day.Year() < 2000 || day.Year() > 2999 {
		return "", errors.New("must be a date such as 2026-03-09")
	}
	return DateOf(day), nil
}

// DateOf returns the date that t has in its own time zone.
func DateOf(t time.Time) Date {
	return Date(t.Format(time.DateOnly))
}

// AddDays returns a later date, or an earlier one for a negative count.
func (d Date) AddDays(days int) Date {
	return DateOf(d.midnight().AddDate(0, 0, days))
}

// Weekday returns the day of the week.
func (d Date) Weekday() Weekday {
	return Weekdays[(d.midnight().Weekday()+6)%7]
}

// Start returns the date's first instant in a zone.
func (d Date) Start(zone *time.Location) time.Time { return d.at(0, zone) }

// at returns the instant at which the zone's clocks show so many minutes past the date's midnight.
func (d Date) at(minutes int, zone *time.Location) time.Time {
	year, month, day := d.midnight().Date()
	return time.Date(year, month, day, 0, minutes, 0, 0, zone).UTC()
}

func (d Date) midnight() time.Time {
	day, _ := time.Parse(time.DateOnly, string(d)) // A Date is only ever made from a valid one.
	return day
}

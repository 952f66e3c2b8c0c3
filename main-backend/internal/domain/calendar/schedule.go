package calendar

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Hours must not depend on the host's zone files.

	"lastcall/main-backend/internal/domain/text"
)

// Window is the instants of one business day, which is named by the local date on which it opens.
type Window struct {
	Date           Date
	OpensAt        time.Time
	PickupStartsAt time.Time
	PickupEndsAt   time.Time
	ClosesAt       time.Time
}

// Zone is the IANA name of a time zone.
type Zone string

// Korea is the marketplace's own zone, and that of a store which names none.
const Korea Zone = "Asia/Seoul"

var (
	zoneWord = regexp.MustCompile(`[a-z]+`)
	// oddZoneWords are those in the names of inhabited places that are not spelt with just a capital first.
	oddZoneWords = map[string]string{"of": "of", "es": "es", "au": "au", "utc": "UTC", "gmt": "GMT", "us": "US"}
)

// ParseZone takes a name in any letter case. It refuses "Local", whose meaning would depend on the process.
func ParseZone(typed string) (Zone, error) {
	typed = strings.ReplaceAll(text.Normalize(typed), " ", "_")
	capitalised := zoneWord.ReplaceAllStringFunc(strings.ToLower(typed), func(word string) string {
		return cmp.Or(oddZoneWords[word], strings.ToUpper(word[:1])+word[1:])
	})
	for _, name := range []string{capitalised, typed, strings.ToUpper(typed)} {
		if _, err := time.LoadLocation(name); err == nil && name != "" && name != "Local" {
			return Zone(name), nil
		}
	}
	return "", errors.New("must be a time zone such as Asia/Seoul")
}

// Location returns the zone's rules.
func (z Zone) Location() *time.Location {
	location, err := time.LoadLocation(string(z))
	if err != nil {
		return time.UTC // ParseZone has loaded it before, and zones are never withdrawn.
	}
	return location
}

// DateAt returns the date that the zone's clocks show at an instant.
func (z Zone) DateAt(at time.Time) Date { return DateOf(at.In(z.Location())) }

// Schedule is when a store trades.
type Schedule struct {
	Zone     Zone
	Week     Week
	Holidays []Date
}

// Equal reports whether the two are the same in every part.
func (s Schedule) Equal(other Schedule) bool {
	return s.Zone == other.Zone && slices.Equal(s.Week, other.Week) && slices.Equal(s.Holidays, other.Holidays)
}

// Next returns the business day that is under way at now or else the first to come.
// It comes after last, the latest one opened, also when the hours have changed since.
func (s Schedule) Next(last Window, now time.Time) Window {
	if len(s.Week) == 0 {
		return Window{}
	}
	zone := s.Zone.Location()
	yesterday := DateOf(now.In(zone)).AddDays(-1)
	for date := yesterday; ; date = date.AddDays(1) { // It ends, because holidays are finite.
		hours, open := s.Week.On(date.Weekday())
		if !open || date <= last.Date || slices.Contains(s.Holidays, date) {
			continue
		}
		window := windowOn(date, hours, zone, last.ClosesAt)
		if window.ClosesAt.After(now) && window.PickupEndsAt.After(window.PickupStartsAt) {
			return window
		}
	}
}

// windowOn keeps the instants in order, which an earlier day's close or a change of the clocks could upset.
func windowOn(date Date, hours DayHours, zone *time.Location, notBefore time.Time) Window {
	instant := func(minutes int) time.Time {
		if at := date.at(minutes, zone); at.After(notBefore) {
			notBefore = at
		}
		return notBefore
	}
	open, pickupStart, pickupEnd, closing := hours.offsets()
	return Window{
		Date:           date,
		OpensAt:        instant(open),
		PickupStartsAt: instant(pickupStart),
		PickupEndsAt:   instant(pickupEnd),
		ClosesAt:       instant(closing),
	}
}
